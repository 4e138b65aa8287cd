//! Streams, events and kernels.

use super::args::*;
use super::row;
use crate::CType::{Pointer, U64, UInt};
use crate::Param::{Fixed, Function, Image, In, KernelParams, Out, Scratch, Threads, Value};
use crate::constants::{CAPTURE_MODE, EVENT_FLAGS, STREAM_FLAGS, WAIT_FLAGS};
use crate::{Arg, ArgKind, CType, Call, Fallback, Kind, Param, Reading, Resource, Traits};

const EVENT: Param = In(object("event", Kind::Event), Pointer);
const KERNEL: Arg = Arg { name: "kernel", kind: ArgKind::Kernel, default: Fallback::Number(0) };
const UNIT: Param = Fixed(1, UInt);

/// Every built-in kernel takes these.
const KERNEL_PARAMS: &[(Arg, CType)] = &[
    (object("ptr", Kind::Pointer), U64),
    (optional(object("dst", Kind::Pointer), 0), U64),
    (bytes("size", 4), U64),
    (number("count", 1), UInt),
    (number("value", 1), UInt),
    (number("ms", 200), UInt),
];

#[rustfmt::skip]
pub static STREAMS: &[Call] = &[
    row!(cuStreamCreate, 2000, [Out(Kind::Stream, Pointer), flags(&STREAM_FLAGS, 1)]).makes(Resource::Stream, "cuStreamDestroy"),
    row!(cuStreamDestroy _v2, 4000, [In(object("stream", Kind::Stream), Pointer)]).releases(Resource::Stream),
    row!(cuStreamQuery, 2000, [STREAM]),
    row!(cuStreamSynchronize, 2000, [STREAM]),
    row!(cuStreamWaitEvent, 3020, [STREAM, EVENT, FLAGS]),
    row!(cuStreamWaitValue32 _v2, 11070, [STREAM, PTR, In(WORD, UInt), flags(&WAIT_FLAGS, 0)]).is(Traits::UNIFIED),
    row!(cuStreamWriteValue32 _v2, 11070, [STREAM, PTR, In(WORD, UInt), FLAGS]).is(Traits::UNIFIED),
    row!(cuStreamBeginCapture _v2, 10010, [STREAM, In(constant("mode", &CAPTURE_MODE, 0), UInt)]).is(Traits::TAINTS),
    row!(cuStreamEndCapture, 10000, [STREAM, Scratch(Pointer)]).is(Traits::TAINTS).note("The graph is not used."),
    row!(cuStreamIsCapturing, 10000, [STREAM, value(UInt)]).note("The value is 0 (no), 1 (active) or 2 (invalidated)."),
];

#[rustfmt::skip]
pub static EVENTS: &[Call] = &[
    row!(cuEventCreate, 2000, [Out(Kind::Event, Pointer), flags(&EVENT_FLAGS, 0)]).makes(Resource::Event, "cuEventDestroy"),
    row!(cuEventDestroy _v2, 4000, [EVENT]).releases(Resource::Event),
    row!(cuEventRecord, 2000, [EVENT, STREAM]),
    row!(cuEventQuery, 2000, [EVENT]),
    row!(cuEventSynchronize, 2000, [EVENT]),
    row!(cuEventElapsedTime, 2000, [Value(Reading::Milliseconds), In(object("start", Kind::Event), Pointer), In(object("end", Kind::Event), Pointer)])
        .is(Traits::VARIES).note("The value is in microseconds. `measure` turns it into a bandwidth."),
];

#[rustfmt::skip]
pub static KERNELS: &[Call] = &[
    row!(cuModuleLoadData, 2000, [Out(Kind::Module, Pointer), Image]).makes(Resource::Module, "cuModuleUnload").note("Loads the built-in kernels."),
    row!(cuModuleUnload, 2000, [In(object("module", Kind::Module), Pointer)]).releases(Resource::Module),
    row!(cuLaunchKernel, 4000, [
        Function(KERNEL, optional(object("module", Kind::Module), 0)), In(number("blocks", 1), UInt), UNIT, UNIT, Threads, UNIT, UNIT,
        Fixed(0, UInt), STREAM, KernelParams(KERNEL_PARAMS), Fixed(0, Pointer),
    ]).is(Traits::UNIFIED).note(
        "With no `module`, the first launch in a context loads the kernels, which waits for the context's \
         other work. If that load fails, its code is the step's result.",
    ),
];
