//! Devices, contexts and peer access.

use super::args::*;
use super::row;
use crate::CType::{Int, Pointer, Size, UInt};
use crate::Param::{In, Out, Scratch};
use crate::constants::{CONTEXT_FLAGS, DEVICE_ATTRIBUTE, PEER_ATTRIBUTE};
use crate::{Call, Kind, Param, Traits};

const FREE: Traits = Traits::CONTEXT_FREE;
const TAINTS: Traits = Traits::TAINTS;
const ENDS: Traits = Traits::TAINTS.with(Traits::ENDS_CONTEXT);
const OUT_CTX: Param = Out(Kind::Context, Pointer);
const PEER: Param = In(number("peer", 1), Int);

#[rustfmt::skip]
pub static DEVICES: &[Call] = &[
    row!(cuInit, 2000, [FLAGS]).is(FREE),
    row!(cuDriverGetVersion, 2020, [value(Int)]).is(FREE).is(Traits::VARIES),
    row!(cuDeviceGet, 2000, [value(Int), DEVICE]).is(FREE),
    row!(cuDeviceGetCount, 2000, [value(Int)]).is(FREE).is(Traits::VARIES),
    row!(cuDeviceGetAttribute, 2000, [value(Int), attribute(&DEVICE_ATTRIBUTE), DEVICE]).is(FREE),
    row!(cuDeviceTotalMem _v2, 3020, [value(Size), DEVICE]).is(FREE).is(Traits::VARIES),
    row!(cuDeviceCanAccessPeer, 4000, [value(Int), DEVICE, PEER]).is(FREE),
    row!(cuDeviceGetP2PAttribute, 8000, [value(Int), attribute(&PEER_ATTRIBUTE), DEVICE, PEER]).is(FREE),
];

#[rustfmt::skip]
pub static CONTEXTS: &[Call] = &[
    row!(cuCtxCreate _v2, 3020, [OUT_CTX, flags(&CONTEXT_FLAGS, 0), DEVICE]).is(TAINTS),
    row!(cuCtxDestroy _v2, 4000, [CTX]).is(ENDS),
    row!(cuCtxGetCurrent, 4000, [OUT_CTX]),
    row!(cuCtxSetCurrent, 4000, [CTX]).is(TAINTS),
    row!(cuCtxPushCurrent _v2, 4000, [CTX]).is(TAINTS),
    row!(cuCtxPopCurrent _v2, 4000, [OUT_CTX]).is(TAINTS),
    row!(cuCtxAttach, 2000, [OUT_CTX, FLAGS]).is(TAINTS),
    row!(cuCtxDetach, 2000, [CTX]).is(ENDS),
    row!(cuCtxGetDevice, 2000, [value(Int)]),
    row!(cuCtxSynchronize, 2000, []),
    row!(cuDevicePrimaryCtxRetain, 7000, [OUT_CTX, DEVICE]).is(TAINTS),
    row!(cuDevicePrimaryCtxRelease _v2, 11000, [DEVICE]).is(ENDS),
    row!(cuDevicePrimaryCtxReset _v2, 11000, [DEVICE]).is(ENDS),
    row!(cuDevicePrimaryCtxGetState, 7000, [DEVICE, Scratch(UInt), value(Int)]).note("The value is 1 if the context is active."),
    row!(cuCtxEnablePeerAccess, 4000, [CTX, FLAGS]).is(TAINTS).is(Traits::UNIFIED),
    row!(cuCtxDisablePeerAccess, 4000, [CTX]).is(TAINTS).is(Traits::UNIFIED),
];
