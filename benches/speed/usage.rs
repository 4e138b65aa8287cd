//! The time and the memory that a command takes.
#![expect(unsafe_code, reason = "asks the kernel for a child's peak memory")]

use std::fmt;
use std::process::Command;
use std::time::Instant;

use crate::Fallible;

pub struct Usage {
    pub seconds: f64,
    pub megabytes: f64,
    pub code: i32,
}

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1} s, {:.0} MB, exit {}", self.seconds, self.megabytes, self.code)
    }
}

pub fn timed(command: &mut Command) -> Fallible<Usage> {
    let (start, id) = (Instant::now(), command.spawn()?.id());
    let (mut status, mut usage) = (0, std::mem::MaybeUninit::<libc::rusage>::zeroed());
    // SAFETY: both are writable, and all zeros is a valid `rusage`.
    let usage = unsafe {
        libc::wait4(id as i32, &raw mut status, 0, usage.as_mut_ptr());
        usage.assume_init()
    };
    let code = if libc::WIFEXITED(status) { libc::WEXITSTATUS(status) } else { 128 + libc::WTERMSIG(status) };
    Ok(Usage { seconds: start.elapsed().as_secs_f64(), megabytes: usage.ru_maxrss as f64 * 1024.0 / 1e6, code })
}
