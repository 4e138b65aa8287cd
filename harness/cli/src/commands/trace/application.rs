//! Runs the application so that its signals and its end are its own.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus};

use rustix::process::{Pid, Resource, Rlimit, Signal};
use signal_hook::consts::{SIGALRM, SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXFSZ};
use signal_hook::iterator::SignalsInfo;
use signal_hook::iterator::exfiltrator::WithRawSiginfo;

const PASSED_ON: [i32; 7] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM];

/// While it lives, no signal that can be passed on ends this program.
pub struct Signals(SignalsInfo<WithRawSiginfo>);

impl Signals {
    pub fn catch() -> io::Result<Self> {
        // One that is ignored must stay so, for the application to inherit.
        let caught = PASSED_ON.into_iter().chain([SIGXFSZ]).filter(|&signal| !cushare_runner::is_ignored(signal));
        SignalsInfo::new(caught.chain([SIGCHLD])).map(Self)
    }

    pub fn run(&mut self, words: &[OsString], variables: BTreeMap<String, OsString>) -> io::Result<ExitStatus> {
        let mut child = Command::new(&words[0]).args(&words[1..]).envs(variables).spawn()?;
        loop {
            if let Some(status) = child.try_wait()? {
                return Ok(status);
            }
            for info in self.0.wait().filter(|info| PASSED_ON.contains(&info.si_signo)) {
                // A terminal's signals reach the whole process group by themselves, but for a hang-up.
                let is_ours_alone = info.si_code <= 0 || (info.si_signo == SIGHUP && leads_session());
                if let Some(signal) = Signal::from_named_raw(info.si_signo).filter(|_| is_ours_alone) {
                    let _ = rustix::process::kill_process(Pid::from_child(&child), signal);
                }
            }
        }
    }
}

/// The session's id is 0 where its leader is outside this PID namespace, which rustix's `getsid` takes for impossible.
#[expect(unsafe_code)]
fn leads_session() -> bool {
    // SAFETY: both calls only ask.
    unsafe { libc::getsid(0) == libc::getpid() }
}

/// Ends this program as the application ended. A container's PID 1 cannot die of its own signal, so it exits as a
/// shell would.
pub fn end_as(status: ExitStatus) -> ! {
    if let Some(signal) = status.signal().filter(|_| !rustix::process::getpid().is_init()) {
        // A limit of 1 also keeps the kernel from starting a core-dump handler.
        let _ = rustix::process::setrlimit(Resource::Core, Rlimit { current: Some(1), maximum: Some(1) });
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
    std::process::exit(status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(1))
}
