//! The stream-ordered allocator.

use super::args::*;
use super::row;
use crate::CType::{Pointer, Size, U64, UInt};
use crate::Param::{BlobRef, In, InRef, Out, OutBlob, OutShareable, Struct, Value};
use crate::Resource::{AnyMemory, Descriptor, DeviceMemory, ImportedMemory, Pool};
use crate::constants::POOL_ATTRIBUTE;
use crate::{Call, Kind, Param, Reading, Traits};

const UNIFIED: Traits = Traits::UNIFIED;
const BORROWS: Traits = UNIFIED.with(Traits::BORROWS_POOL);
const CHANGES: Traits = UNIFIED.with(Traits::CHANGES_POOL);
const OUT_POOL: Param = Out(Kind::Pool, Pointer);

#[rustfmt::skip]
pub static CALLS: &[Call] = &[
    row!(cuMemPoolCreate, 11020, [OUT_POOL, Struct(&POOL_PROPS)]).is(UNIFIED).makes(Pool, "cuMemPoolDestroy"),
    row!(cuMemPoolDestroy, 11020, [POOL]).is(CHANGES).releases(Pool),
    row!(cuDeviceGetDefaultMemPool, 11020, [OUT_POOL, DEVICE]).is(BORROWS),
    row!(cuDeviceGetMemPool, 11020, [OUT_POOL, DEVICE]).is(BORROWS),
    row!(cuDeviceSetMemPool, 11020, [DEVICE, POOL]).is(UNIFIED).is(Traits::TAINTS),
    row!(cuMemAllocAsync, 11020, [OUT_PTR, SIZE, STREAM]).is(UNIFIED).makes(DeviceMemory, "cuMemFree"),
    row!(cuMemAllocFromPoolAsync, 11020, [OUT_PTR, SIZE, POOL, STREAM]).is(UNIFIED).makes(DeviceMemory, "cuMemFree"),
    row!(cuMemFreeAsync, 11020, [PTR, STREAM]).is(UNIFIED).releases(AnyMemory),
    row!(cuMemPoolTrimTo, 11020, [POOL, In(bytes("size", 0), Size)]).is(UNIFIED).note("`size` is how much to keep."),
    row!(cuMemPoolSetAccess, 11020, [POOL, Struct(&ACCESS_DESC), ONE]).is(CHANGES),
    row!(cuMemPoolGetAccess, 11020, [value(UInt), POOL, Struct(&PLACE)]).is(UNIFIED).note("The value is 0 (none), 1 (read) or 3 (read and write)."),
    row!(cuMemPoolSetAttribute, 11020, [POOL, attribute(&POOL_ATTRIBUTE), InRef(required(bytes("value", 0)), U64)]).is(CHANGES),
    row!(cuMemPoolGetAttribute, 11020, [POOL, attribute(&POOL_ATTRIBUTE), Value(Reading::PoolAttribute)]).is(UNIFIED),
    row!(cuMemPoolExportToShareableHandle, 11020, [OutShareable, POOL, HANDLE_TYPE, WIDE_FLAGS]).is(UNIFIED).makes(Descriptor, "close"),
    row!(cuMemPoolImportFromShareableHandle, 11020, [OUT_POOL, SHAREABLE, HANDLE_TYPE, WIDE_FLAGS])
        .is(UNIFIED).makes(Pool, "cuMemPoolDestroy").note("Give `fd`, or `handle` for a fabric handle."),
    row!(cuMemPoolExportPointer, 11020, [OutBlob(Kind::PoolHandle), PTR]).is(UNIFIED),
    row!(cuMemPoolImportPointer, 11020, [OUT_PTR, POOL, BlobRef(object("handle", Kind::PoolHandle))]).is(UNIFIED).makes(ImportedMemory, "cuMemFree"),
];
