//! Allocators, copies, pointer queries and legacy IPC.

use super::args::*;
use super::row;
use crate::CType::{Int, Pointer, Size, U8, UInt};
use crate::Param::{Blob, Fixed, In, InRef, Out, OutBlob, Scratch, Sink, Source, Value};
use crate::Resource::{
    AnyMemory, Descriptor, DeviceMemory, Event, HostMemory, ImportedMemory, ManagedMemory, Registration,
};
use crate::constants::{
    ATTACH_FLAGS, HOST_ALLOC_FLAGS, IPC_FLAGS, POINTER_ATTRIBUTE, RANGE_FLAGS, RANGE_HANDLE_TYPE, REGISTER_FLAGS,
};
use crate::{Arg, Call, Kind, Param, Reading, Traits};

const UNIFIED: Traits = Traits::UNIFIED;
const HANDLE: Param = Blob(object("handle", Kind::IpcHandle));
const ATTRIBUTE: Arg = required(constant("attribute", &POINTER_ATTRIBUTE, 0));

#[rustfmt::skip]
pub static ALLOCATORS: &[Call] = &[
    row!(cuMemAlloc _v2, 3020, [OUT_PTR, SIZE]).makes(DeviceMemory, "cuMemFree"),
    row!(cuMemAllocPitch _v2, 3020, [OUT_PTR, value(Size), In(bytes("size", 1000), Size), In(number("rows", 64), Size), Fixed(4, UInt)])
        .makes(DeviceMemory, "cuMemFree").note("`size` is the width of a row. The value is the pitch."),
    row!(cuMemAllocManaged, 6000, [OUT_PTR, SIZE, flags(&ATTACH_FLAGS, 1)]).is(UNIFIED).makes(ManagedMemory, "cuMemFree"),
    row!(cuMemFree _v2, 3020, [PTR]).releases(AnyMemory),
    row!(cuMemAllocHost _v2, 3020, [OUT_HOST_PTR, SIZE]).makes(HostMemory, "cuMemFreeHost"),
    row!(cuMemHostAlloc, 2020, [OUT_HOST_PTR, SIZE, flags(&HOST_ALLOC_FLAGS, 0)]).makes(HostMemory, "cuMemFreeHost"),
    row!(cuMemFreeHost, 2000, [HOST_PTR]).releases(AnyMemory),
    row!(cuMemHostRegister _v2, 6050, [HOST_PTR, SIZE, flags(&REGISTER_FLAGS, 0)])
        .makes(Registration, "cuMemHostUnregister").note("`host_map` gives memory to register."),
    row!(cuMemHostUnregister, 4000, [HOST_PTR]).releases(Registration),
    row!(cuMemGetInfo _v2, 3020, [value(Size), Scratch(Size)]).is(Traits::VARIES).note("The value is the free memory, in bytes."),
];

#[rustfmt::skip]
pub static COPIES: &[Call] = &[
    row!(cuMemcpyHtoD _v2, 3020, [PTR, Source(WORD), COPY_SIZE]).note("Copies from a host buffer filled with `value`."),
    row!(cuMemcpyDtoH _v2, 3020, [Sink, PTR, COPY_SIZE]).note("The value is the word that fills the range."),
    row!(cuMemcpyDtoD _v2, 3020, [DST, SRC, COPY_SIZE]),
    row!(cuMemcpyDtoDAsync _v2, 3020, [DST, SRC, COPY_SIZE, STREAM]),
    row!(cuMemcpy, 4000, [DST, SRC, COPY_SIZE]).is(UNIFIED),
    row!(cuMemcpyAsync, 4000, [DST, SRC, COPY_SIZE, STREAM]).is(UNIFIED),
    row!(cuMemcpyPeer, 4000, [DST, In(object("dst_ctx", Kind::Context), Pointer), SRC, In(object("src_ctx", Kind::Context), Pointer), COPY_SIZE]),
    row!(cuMemsetD8 _v2, 3020, [PTR, In(WORD, U8), COUNT]).note("`count` is in bytes."),
    row!(cuMemsetD32 _v2, 3020, [PTR, In(WORD, UInt), COUNT]).note("`count` is in words."),
    row!(cuMemsetD32Async, 3020, [PTR, In(WORD, UInt), COUNT, STREAM]).note("`count` is in words."),
];

#[rustfmt::skip]
pub static QUERIES: &[Call] = &[
    row!(cuPointerGetAttribute, 4000, [Value(Reading::PointerAttribute), In(ATTRIBUTE, UInt), PTR])
        .is(UNIFIED).is(Traits::BORROWS_POOL).note("`out` is a pointer, a context or a pool where the attribute is one."),
    row!(cuPointerGetAttributes, 7000, [Fixed(1, UInt), InRef(ATTRIBUTE, UInt), Value(Reading::PointerAttributes), PTR])
        .is(UNIFIED).is(Traits::BORROWS_POOL).note("Asks for one attribute."),
    row!(cuPointerSetAttribute, 6000, [InRef(number("value", 1), UInt), In(optional(ATTRIBUTE, 6), UInt), PTR]).is(UNIFIED),
    row!(cuMemGetAddressRange _v2, 3020, [OUT_PTR, value(Size), PTR]).note("`out` is the base, and the value is the size."),
    row!(cuMemHostGetDevicePointer _v2, 3020, [OUT_PTR, HOST_PTR, FLAGS]),
    row!(cuMemHostGetFlags, 2030, [value(UInt), HOST_PTR]),
    row!(cuMemGetHandleForAddressRange, 11070, [
        Out(Kind::Descriptor, Int), PTR, SIZE, In(constant("handle_type", &RANGE_HANDLE_TYPE, 1), UInt),
        In(constant("flags", &RANGE_FLAGS, 0), crate::CType::U64),
    ]).is(UNIFIED).makes(Descriptor, "close").note("Exports a dma-buf."),
];

#[rustfmt::skip]
pub static IPC: &[Call] = &[
    row!(cuIpcGetMemHandle, 4010, [OutBlob(Kind::IpcHandle), PTR]).is(UNIFIED),
    row!(cuIpcOpenMemHandle _v2, 11010, [OUT_PTR, HANDLE, flags(&IPC_FLAGS, 1)]).is(UNIFIED).makes(ImportedMemory, "cuIpcCloseMemHandle"),
    row!(cuIpcCloseMemHandle, 4010, [PTR]).is(UNIFIED).releases(AnyMemory),
    row!(cuIpcGetEventHandle, 4010, [OutBlob(Kind::IpcHandle), In(object("event", Kind::Event), Pointer)]).is(UNIFIED),
    row!(cuIpcOpenEventHandle, 4010, [Out(Kind::Event, Pointer), HANDLE]).is(UNIFIED).makes(Event, "cuEventDestroy"),
];
