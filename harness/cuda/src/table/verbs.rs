//! The `do` verbs: what an actor does without the driver.

use super::args::*;
use crate::CType::{Int, Pointer, UInt};
use crate::Param::{In, Out, Sink};
use crate::Resource::{Descriptor, HostMapping};
use crate::{Arg, ArgKind, Call, Fallback, Kind, Param, Traits};

const FREE: Traits = Traits::CONTEXT_FREE;
const ENDS: Traits = Traits::TAINTS.with(Traits::ENDS_PROCESS);
const FD_ARG: Arg = object("fd", Kind::Descriptor);
const FD: Param = In(FD_ARG, Int);
const OUT_FD: Param = Out(Kind::Descriptor, Int);
const PATH: Param = In(Arg { name: "path", kind: ArgKind::Text, default: Fallback::Required }, Pointer);

const fn verb(name: &'static str, params: &'static [Param], note: &'static str) -> Call {
    Call::new(name, "", 0, params).note(note)
}

#[rustfmt::skip]
pub static VERBS: &[Call] = &[
    verb("exit", &[], "The process exits in the ordinary way, with no clean-up of its own.").is(ENDS),
    verb("kill", &[], "The process gets SIGKILL.").is(ENDS),
    verb("sleep", &[In(number("ms", 100), UInt)], "Waits.").is(FREE),
    verb("open", &[OUT_FD, PATH], "Opens a file, read-only.").is(FREE).makes(Descriptor, "close"),
    verb("close", &[FD], "Closes this process's copy of the descriptor.").is(FREE).releases(Descriptor),
    verb("dup", &[OUT_FD, FD], "Duplicates a descriptor.").is(FREE).makes(Descriptor, "close"),
    verb("pidfd_getfd", &[OUT_FD, FD], "Takes the descriptor from the process that made it, not over a socket.").is(FREE).makes(Descriptor, "close"),
    verb("count_fds", &[value(Int)], "The value is the number of open descriptors.").is(Traits::VARIES),
    verb("limit_fds", &[In(number("count", 0), UInt)], "Leaves room for only `count` more descriptors.").is(Traits::TAINTS),
    verb("shm_create", &[OUT_FD, SIZE], "Makes a shared-memory file with no name.").is(FREE).makes(Descriptor, "close"),
    verb("host_map", &[OUT_HOST_PTR, SIZE, In(optional(FD_ARG, -1), Int)], "Maps the file, shared, or else private zeroed memory.")
        .is(FREE).makes(HostMapping, "host_unmap"),
    verb("host_unmap", &[HOST_PTR, SIZE], "Unmaps what `host_map` mapped.").is(FREE).releases(HostMapping),
    verb("host_read", &[Sink, HOST_PTR, COPY_SIZE], "Loads with the CPU. The value is the word that fills the range."),
    verb("host_write", &[HOST_PTR, In(WORD, UInt), COPY_SIZE], "Stores `value` with the CPU, across the range."),
];
