//! Virtual memory management.

use super::args::*;
use super::row;
use crate::CType::{DevicePtr, Size, U64};
use crate::Param::{In, Out, OutShareable, Struct, Value};
use crate::Resource::{Allocation, Descriptor, Mapping, Reservation};
use crate::constants::{GRANULARITY, PROPERTY};
use crate::{Call, Kind, Param, Reading, Traits};

const UNIFIED: Traits = Traits::UNIFIED;
const HANDLE: Param = In(object("handle", Kind::Allocation), U64);
const OUT_HANDLE: Param = Out(Kind::Allocation, U64);

#[rustfmt::skip]
pub static CALLS: &[Call] = &[
    row!(cuMemGetAllocationGranularity, 10020, [value(Size), Struct(&ALLOCATION_PROPS), flags(&GRANULARITY, 0)]).is(UNIFIED),
    row!(cuMemCreate, 10020, [OUT_HANDLE, SIZE, Struct(&ALLOCATION_PROPS), WIDE_FLAGS]).is(UNIFIED).makes(Allocation, "cuMemRelease"),
    row!(cuMemRelease, 10020, [HANDLE]).is(UNIFIED).releases(Allocation),
    row!(cuMemAddressReserve, 10020, [OUT_PTR, SIZE, In(bytes("alignment", 0), Size), In(optional(object("ptr", Kind::Pointer), 0), DevicePtr), WIDE_FLAGS])
        .is(UNIFIED).makes(Reservation, "cuMemAddressFree").note("`ptr` asks for an address."),
    row!(cuMemAddressFree, 10020, [PTR, SIZE]).is(UNIFIED).releases(Reservation),
    row!(cuMemMap, 10020, [PTR, SIZE, In(bytes("offset", 0), Size), HANDLE, WIDE_FLAGS]).is(UNIFIED).makes(Mapping, "cuMemUnmap"),
    row!(cuMemUnmap, 10020, [PTR, SIZE]).is(UNIFIED).releases(Mapping),
    row!(cuMemSetAccess, 10020, [PTR, SIZE, Struct(&ACCESS_DESC), ONE]).is(UNIFIED),
    row!(cuMemGetAccess, 10020, [value(U64), Struct(&PLACE), PTR]).is(UNIFIED).note("The value is 0 (none), 1 (read) or 3 (read and write)."),
    row!(cuMemExportToShareableHandle, 10020, [OutShareable, HANDLE, HANDLE_TYPE, WIDE_FLAGS]).is(UNIFIED).makes(Descriptor, "close"),
    row!(cuMemImportFromShareableHandle, 10020, [OUT_HANDLE, SHAREABLE, HANDLE_TYPE])
        .is(UNIFIED).makes(Allocation, "cuMemRelease").note("Give `fd`, or `handle` for a fabric handle."),
    row!(cuMemRetainAllocationHandle, 11000, [OUT_HANDLE, HOST_PTR]).is(UNIFIED).makes(Allocation, "cuMemRelease"),
    row!(cuMemGetAllocationPropertiesFromHandle, 10020, [Value(Reading::Field(&ALLOCATION_PROPS, constant("attribute", &PROPERTY, 2))), HANDLE])
        .is(UNIFIED).note("`attribute` picks the field that becomes the value."),
];
