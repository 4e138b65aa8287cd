//! The shape of one row of the call table.

use cudarc::driver::sys::{CUmemAllocationHandleType, CUmemPool_attribute, CUpointer_attribute};

use crate::constants::Set;
use crate::{Args, Kind};

/// A driver call, or a `do` verb.
#[derive(Debug)]
pub struct Call {
    /// As in `cuda.h`.
    pub name: &'static str,
    /// What CUDA 12's header binds that name to. Empty for a verb.
    pub symbol: &'static str,
    /// The first CUDA version with that symbol, in `cuDriverGetVersion`'s form.
    pub since: u32,
    /// In the order of the C function's parameters.
    pub params: &'static [Param],
    pub traits: Traits,
    pub effect: Effect,
    /// What its name and arguments do not tell.
    pub note: &'static str,
}

/// A key that a step may give.
#[derive(Debug, Clone, Copy)]
pub struct Arg {
    pub name: &'static str,
    pub kind: ArgKind,
    pub default: Fallback,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ArgKind {
    /// A name of this kind, or a number.
    Object(Kind),
    /// Bytes, or a text such as `2MiB`.
    Size,
    Number,
    Constant(&'static Set),
    /// One of the built-in kernels. It travels as its index in [`crate::Kernel::ALL`].
    Kernel,
    Text,
}

/// What an argument is when a step leaves it out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fallback {
    Required,
    Number(i64),
    /// The actor's device. For the `id` of a location that is no device, 0.
    Device,
}

/// The C type of a scalar.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CType {
    U8,
    Int,
    UInt,
    U64,
    /// `size_t`.
    Size,
    /// `CUdeviceptr`.
    DevicePtr,
    /// A host pointer or an opaque handle.
    Pointer,
}

impl CType {
    pub const fn size(self) -> usize {
        match self {
            Self::U8 => 1,
            Self::Int | Self::UInt => 4,
            Self::U64 => 8,
            Self::Size | Self::DevicePtr | Self::Pointer => size_of::<usize>(),
        }
    }
}

/// A struct that is built from arguments. Fields that are not listed are zero.
#[derive(Debug)]
pub struct Layout {
    /// As in `cuda.h`.
    pub name: &'static str,
    pub fields: &'static [Field],
}

#[derive(Debug)]
pub struct Field {
    /// As in `cuda.h`: `location.type`.
    pub path: &'static str,
    /// At the width that this crate was built for.
    pub offset: usize,
    pub ctype: CType,
    pub arg: Arg,
}

/// One parameter of the C function.
#[derive(Debug, Clone, Copy)]
pub enum Param {
    In(Arg, CType),
    Fixed(i64, CType),
    /// A 64-byte handle, by value.
    Blob(Arg),
    /// A pointer to a 64-byte handle. `null` knows it by the argument's name.
    BlobRef(Arg),
    /// A pointer to a scalar argument, or to a list of one. `null` knows it by the argument's name.
    InRef(Arg, CType),
    /// A pointer to a struct; `props` to `null`.
    Struct(&'static Layout),
    /// Receives the object that `out` names; `out` to `null`.
    Out(Kind, CType),
    /// Receives a 64-byte handle; `out` to `null`.
    OutBlob(Kind),
    /// Receives a descriptor, or a fabric handle if `handle_type` says so; `out` to `null`.
    OutShareable,
    /// The descriptor `fd` itself, or a pointer to the fabric handle `handle` if `handle_type` says so.
    InShareable(Arg, Arg),
    /// Receives the step's value; `value` to `null`.
    Value(Reading),
    /// Receives something that is not used; `other` to `null`.
    Scratch(CType),
    /// A host buffer of `size` bytes, filled with the argument's word; `buffer` to `null`.
    Source(Arg),
    /// A host buffer of `size` bytes, whose word becomes the step's value; `buffer` to `null`.
    Sink,
    /// The built-in PTX.
    Image,
    /// The kernel's `CUfunction`, from the given module or else from one loaded into the current context.
    Function(Arg, Arg),
    /// The kernel's threads to a block.
    Threads,
    /// The array of pointers to the kernel's parameters.
    KernelParams(&'static [(Arg, CType)]),
}

/// How to read a step's value from what the driver wrote.
#[derive(Debug, Clone, Copy)]
pub enum Reading {
    Scalar(CType),
    /// A `float` of milliseconds, read as whole microseconds.
    Milliseconds,
    /// Its type depends on the `attribute` argument.
    PointerAttribute,
    /// The same, behind an array of one pointer.
    PointerAttributes,
    /// An `int` or a 64-bit number, by the `attribute` argument.
    PoolAttribute,
    /// The field of the struct whose index the argument gives.
    Field(&'static Layout, Arg),
}

/// Facts about a call that planning needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Traits(u16);

impl Traits {
    pub const NONE: Self = Self(0);
    /// Its result does not depend on whether the process has a context.
    pub const CONTEXT_FREE: Self = Self(1);
    /// It needs unified addressing, which 32-bit processes lack.
    pub const UNIFIED: Self = Self(1 << 1);
    /// It changes the process for good, so the process cannot serve another cell.
    pub const TAINTS: Self = Self(1 << 2);
    /// Its value differs from run to run by design.
    pub const VARIES: Self = Self(1 << 3);
    /// It can hand out the device's own pool, which outlives the cell.
    pub const BORROWS_POOL: Self = Self(1 << 4);
    /// It changes a pool's settings, or ends it.
    pub const CHANGES_POOL: Self = Self(1 << 5);
    /// It can end a context, and the kernels loaded there.
    pub const ENDS_CONTEXT: Self = Self(1 << 6);
    /// It ends the actor's process.
    pub const ENDS_PROCESS: Self = Self(1 << 7);

    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// What a call leaves behind when it succeeds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    None,
    /// It makes something that the named call releases. That call's first argument is this one's `out`, or
    /// else its `ptr`.
    Makes(Resource, &'static str),
    /// It releases what its first argument names.
    Releases(Resource),
}

/// Something that must be released.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Resource {
    DeviceMemory,
    ManagedMemory,
    HostMemory,
    ImportedMemory,
    /// For releasing calls: any of the four kinds of memory above.
    AnyMemory,
    Registration,
    HostMapping,
    Reservation,
    Mapping,
    Allocation,
    Pool,
    Stream,
    Event,
    Module,
    Descriptor,
}

impl Resource {
    /// Whether a call that releases `self` can release `made`.
    pub fn covers(self, made: Self) -> bool {
        let memory = matches!(made, Self::DeviceMemory | Self::ManagedMemory | Self::HostMemory | Self::ImportedMemory);
        self == made || (self == Self::AnyMemory && memory)
    }
}

impl Param {
    /// The keys that feed this parameter.
    pub fn args(&self) -> Vec<Arg> {
        match *self {
            Self::In(arg, _) | Self::Blob(arg) | Self::BlobRef(arg) | Self::InRef(arg, _) | Self::Source(arg) => {
                vec![arg]
            }
            Self::Value(Reading::Field(_, arg)) => vec![arg],
            Self::InShareable(first, second) | Self::Function(first, second) => vec![first, second],
            Self::Struct(layout) => layout.fields.iter().map(|field| field.arg).collect(),
            Self::KernelParams(params) => params.iter().map(|&(arg, _)| arg).collect(),
            _ => Vec::new(),
        }
    }

    /// What a step's `null` calls this parameter, if it is a pointer that can be left null.
    pub fn null_name(&self) -> Option<&'static str> {
        match self {
            Self::BlobRef(arg) | Self::InRef(arg, _) => Some(arg.name),
            Self::Struct(_) => Some("props"),
            Self::Out(..) | Self::OutBlob(_) | Self::OutShareable => Some("out"),
            Self::Value(_) => Some("value"),
            Self::Scratch(_) => Some("other"),
            Self::Source(_) | Self::Sink => Some("buffer"),
            _ => None,
        }
    }
}

impl Reading {
    /// The type that the driver writes. Where it may write less, the rest must be zeroed first.
    pub fn ctype(self, args: &Args) -> CType {
        match self {
            Self::Scalar(ctype) => ctype,
            Self::Milliseconds => CType::UInt,
            Self::PointerAttribute | Self::PointerAttributes => {
                let ordinal =
                    args.number("attribute") == CUpointer_attribute::CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL as i64;
                if ordinal { CType::Int } else { CType::U64 }
            }
            Self::PoolAttribute => {
                let id = args.number("attribute") == CUmemPool_attribute::CU_MEMPOOL_ATTR_LOCATION_ID as i64;
                if id { CType::Int } else { CType::U64 }
            }
            Self::Field(..) => self.field(args).map_or(CType::UInt, |field| field.ctype),
        }
    }

    /// For [`Reading::Field`], the field that the step picked.
    pub fn field(self, args: &Args) -> Option<&'static Field> {
        match self {
            Self::Field(layout, arg) => layout.fields.get(usize::try_from(args.number(arg.name)).ok()?),
            _ => None,
        }
    }

    /// What kind of thing the value is, and whether it differs from run to run by design.
    fn meaning(self, args: &Args) -> (Kind, bool) {
        use CUmemPool_attribute as Pool;
        use CUpointer_attribute::*;
        let attribute = args.number("attribute");
        let is = |list: &[CUpointer_attribute]| list.iter().any(|&known| known as i64 == attribute);
        match self {
            Self::PointerAttribute | Self::PointerAttributes => {
                if is(&[CU_POINTER_ATTRIBUTE_CONTEXT]) {
                    (Kind::Context, true)
                } else if is(&[CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE]) {
                    (Kind::Pool, true)
                } else if is(&[
                    CU_POINTER_ATTRIBUTE_DEVICE_POINTER,
                    CU_POINTER_ATTRIBUTE_HOST_POINTER,
                    CU_POINTER_ATTRIBUTE_RANGE_START_ADDR,
                    CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR,
                ]) {
                    (Kind::Pointer, true)
                } else {
                    let ids = [
                        CU_POINTER_ATTRIBUTE_P2P_TOKENS,
                        CU_POINTER_ATTRIBUTE_BUFFER_ID,
                        CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID,
                    ];
                    (Kind::Number, is(&ids))
                }
            }
            // How much a pool takes from the device at a time, and its history, are the driver's own business.
            Self::PoolAttribute => {
                let history = [
                    Pool::CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT,
                    Pool::CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH,
                    Pool::CU_MEMPOOL_ATTR_USED_MEM_HIGH,
                ];
                (Kind::Number, history.iter().any(|&known| known as i64 == attribute))
            }
            _ => (Kind::Number, false),
        }
    }
}

impl Call {
    pub fn is_verb(&self) -> bool {
        self.symbol.is_empty()
    }

    /// The keys that a step may give, each once.
    pub fn args(&self) -> Vec<Arg> {
        let mut args: Vec<Arg> = Vec::new();
        for arg in self.params.iter().flat_map(Param::args) {
            if args.iter().all(|known| known.name != arg.name) {
                args.push(arg);
            }
        }
        args
    }

    pub fn null_names(&self) -> Vec<&'static str> {
        self.params.iter().filter(|_| !self.is_verb()).filter_map(Param::null_name).collect()
    }

    /// Whether the step has a value that an expectation can judge.
    pub fn has_value(&self) -> bool {
        self.params.iter().any(|param| matches!(param, Param::Value(_) | Param::Sink))
    }

    /// Whether that value differs from run to run by design. `args` needs only the constant arguments.
    pub fn value_varies(&self, args: &Args) -> bool {
        self.traits.has(Traits::VARIES)
            || self.params.iter().any(|param| matches!(param, Param::Value(reading) if reading.meaning(args).1))
    }

    /// What `out` names: the object that the call gives, or else its value. `args` needs only the constants.
    pub fn out_kind(&self, args: &Args) -> Option<Kind> {
        let object = self.params.iter().find_map(|param| match *param {
            Param::Out(kind, _) | Param::OutBlob(kind) => Some(kind),
            Param::OutShareable if Self::is_fabric(args) => Some(Kind::FabricHandle),
            Param::OutShareable => Some(Kind::Descriptor),
            _ => None,
        });
        object.or_else(|| {
            self.params.iter().find_map(|param| match param {
                Param::Value(reading) => Some(reading.meaning(args).0),
                Param::Sink => Some(Kind::Number),
                _ => None,
            })
        })
    }

    /// Whether a shareable handle is a fabric handle and not a descriptor.
    pub fn is_fabric(args: &Args) -> bool {
        args.number("handle_type") == i64::from(CUmemAllocationHandleType::CU_MEM_HANDLE_TYPE_FABRIC.0)
    }
}
