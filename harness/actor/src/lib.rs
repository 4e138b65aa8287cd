//! The child process that makes the calls.
//!
//! Each process is a pair: a worker that loads the driver, and a supervisor that does not. The supervisor reports how
//! the worker ended and kills it when the conductor goes away, whatever state the driver has left it in.

#![expect(clippy::result_large_err, reason = "a reply is sent as soon as it is made")]

mod barrier;
mod channel;
mod graphics;
mod isolate;
mod launch;
mod preloads;
mod protocol;
mod seccomp;
mod serve;
mod signals;
mod stand_in;
mod supervise;
mod verbs;

pub use channel::Channel;
pub use launch::main;
pub use protocol::{Description, Ended, Isolate, Launch, PROTOCOL, Reply, Request, SetUp};
