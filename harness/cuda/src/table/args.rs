//! The arguments and parameters that several rows share.

use std::mem::offset_of;

use crate::abi::{AccessDesc, AllocationProps, Location, PoolProps};
use crate::constants::{self, Set};
use crate::{Arg, ArgKind, CType, Fallback, Field, Kind, Layout, Param, Reading};

pub const fn object(name: &'static str, kind: Kind) -> Arg {
    Arg { name, kind: ArgKind::Object(kind), default: Fallback::Required }
}

pub const fn number(name: &'static str, default: i64) -> Arg {
    Arg { name, kind: ArgKind::Number, default: Fallback::Number(default) }
}

pub const fn bytes(name: &'static str, default: i64) -> Arg {
    Arg { name, kind: ArgKind::Size, default: Fallback::Number(default) }
}

pub const fn constant(name: &'static str, set: &'static Set, default: i64) -> Arg {
    Arg { name, kind: ArgKind::Constant(set), default: Fallback::Number(default) }
}

pub const fn optional(arg: Arg, default: i64) -> Arg {
    Arg { default: Fallback::Number(default), ..arg }
}

pub const fn required(arg: Arg) -> Arg {
    Arg { default: Fallback::Required, ..arg }
}

pub const fn attribute(set: &'static Set) -> Param {
    Param::In(required(constant("attribute", set, 0)), CType::UInt)
}

pub const fn flags(set: &'static Set, default: i64) -> Param {
    Param::In(constant("flags", set, default), CType::UInt)
}

pub const fn value(ctype: CType) -> Param {
    Param::Value(Reading::Scalar(ctype))
}

const DEVICE_ARG: Arg = Arg { name: "device", kind: ArgKind::Number, default: Fallback::Device };
const ID: Arg = Arg { name: "id", ..DEVICE_ARG };
const LOCATION: Arg = constant("location", &constants::LOCATION, 1);
const TYPE: Arg = constant("type", &constants::ALLOCATION_TYPE, 1);
const HANDLE_TYPES: Arg = constant("handle_types", &constants::HANDLE_TYPE, 1);

pub const DEVICE: Param = Param::In(DEVICE_ARG, CType::Int);
pub const PTR: Param = Param::In(object("ptr", Kind::Pointer), CType::DevicePtr);
pub const HOST_PTR: Param = Param::In(object("ptr", Kind::Pointer), CType::Pointer);
pub const DST: Param = Param::In(object("dst", Kind::Pointer), CType::DevicePtr);
pub const SRC: Param = Param::In(object("src", Kind::Pointer), CType::DevicePtr);
pub const SIZE: Param = Param::In(bytes("size", 2 << 20), CType::Size);
pub const COPY_SIZE: Param = Param::In(bytes("size", 4), CType::Size);
pub const WORD: Arg = required(number("value", 0));
pub const COUNT: Param = Param::In(number("count", 1), CType::Size);
pub const CTX: Param = Param::In(object("ctx", Kind::Context), CType::Pointer);
pub const STREAM: Param = Param::In(optional(object("stream", Kind::Stream), 0), CType::Pointer);
pub const POOL: Param = Param::In(object("pool", Kind::Pool), CType::Pointer);
pub const FLAGS: Param = Param::In(number("flags", 0), CType::UInt);
pub const WIDE_FLAGS: Param = Param::In(number("flags", 0), CType::U64);
pub const HANDLE_TYPE: Param = Param::In(constant("handle_type", &constants::HANDLE_TYPE, 1), CType::UInt);
pub const SHAREABLE: Param =
    Param::InShareable(optional(object("fd", Kind::Descriptor), -1), optional(object("handle", Kind::FabricHandle), 0));
pub const OUT_PTR: Param = Param::Out(Kind::Pointer, CType::DevicePtr);
pub const OUT_HOST_PTR: Param = Param::Out(Kind::Pointer, CType::Pointer);
pub const ONE: Param = Param::Fixed(1, CType::Size);

macro_rules! layout {
    ($name:literal, $type:ty, $($path:literal: $($field:ident).+, $ctype:ident, $arg:expr;)*) => {
        Layout {
            name: $name,
            fields: &[$(Field { path: $path, offset: offset_of!($type, $($field).+), ctype: CType::$ctype, arg: $arg }),*],
        }
    };
}

/// Its fields are in the order of [`constants::PROPERTY`].
pub static ALLOCATION_PROPS: Layout = layout! { "CUmemAllocationProp", AllocationProps,
    "type": kind, UInt, TYPE;
    "requestedHandleTypes": handle_types, UInt, HANDLE_TYPES;
    "location.type": location.kind, UInt, LOCATION;
    "location.id": location.id, Int, ID;
    "allocFlags.gpuDirectRDMACapable": rdma, U8, number("rdma", 0);
};

pub static POOL_PROPS: Layout = layout! { "CUmemPoolProps", PoolProps,
    "allocType": kind, UInt, TYPE;
    "handleTypes": handle_types, UInt, HANDLE_TYPES;
    "location.type": location.kind, UInt, LOCATION;
    "location.id": location.id, Int, ID;
    "maxSize": max_size, Size, bytes("max_size", 0);
};

pub static ACCESS_DESC: Layout = layout! { "CUmemAccessDesc", AccessDesc,
    "location.type": location.kind, UInt, LOCATION;
    "location.id": location.id, Int, ID;
    "flags": flags, UInt, constant("access", &constants::ACCESS, 3);
};

pub static PLACE: Layout = layout! { "CUmemLocation", Location,
    "type": kind, UInt, LOCATION;
    "id": id, Int, ID;
};
