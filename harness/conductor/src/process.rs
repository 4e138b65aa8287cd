//! One actor process: its start, what it prints, and its end.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::fs::FileExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use cushare_actor::{Channel, Ended, Isolate, Launch, PROTOCOL};
use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::fs::{MemfdFlags, SealFlags};
use rustix::process::{Pid, Signal};

use crate::host::lock;
use crate::leftovers::Leftovers;
use crate::{Host, Library, driver};

/// How long a killed process gets to go. One that is stuck in the kernel driver is then left behind.
const GRACE: Duration = Duration::from_secs(10);
/// How long it gets before its supervisor is suspected of having been stopped.
const PATIENCE: Duration = Duration::from_millis(250);
const OUTPUT_BYTES: u64 = 256 << 10;
const OUTPUT_BYTES_PER_STEP: u64 = 1000;

/// Everything that makes one process differ from another before its set-up.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Recipe {
    pub library: Library,
    pub bits: u32,
    pub isolate: Isolate,
    pub user: Option<u32>,
    pub env: BTreeMap<String, String>,
    /// One hardware queue to a context, which makes contexts much cheaper.
    pub light: bool,
}

/// Killed when it is dropped.
#[derive(Debug)]
pub struct Process {
    control: Channel,
    /// The supervisor, which leads the process group. A forked process has its parent's group.
    supervisor: Option<duct::Handle>,
    group: Option<Pid>,
    output: Arc<Output>,
    /// The worker's id, as it sees it.
    pub pid: OnceLock<u32>,
    pub leftovers: Leftovers,
    deadline: OnceLock<Instant>,
}

/// Standard output and error. It is a file of fixed size, so a driver can neither block on it nor fill memory.
#[derive(Debug)]
struct Output {
    file: File,
    seen: Mutex<u64>,
}

impl Recipe {
    pub fn plain(library: &Library, bits: u32) -> Self {
        Self {
            library: library.clone(),
            bits,
            isolate: Isolate::default(),
            user: None,
            env: BTreeMap::new(),
            light: false,
        }
    }
}

fn command(host: &Host, bits: u32, library_path: &mut Vec<OsString>) -> io::Result<duct::Expression> {
    if bits != 32 {
        return Ok(duct::cmd!(&host.program, "actor"));
    }
    let actor = host.actor32.as_deref().ok_or_else(|| io::Error::other("there is no 32-bit actor"))?;
    let loader = actor.with_file_name("ld-linux.so.2");
    if loader.is_file() {
        // A host with no 32-bit runtime can have one beside the actor.
        library_path.extend(loader.parent().map(Into::into));
        return Ok(duct::cmd!(&loader, actor));
    }
    Ok(duct::cmd!(actor))
}

impl Process {
    /// Returns the process and the socket of its main thread, without waiting for either.
    pub fn spawn(host: &Host, recipe: &Recipe) -> io::Result<(Self, Channel)> {
        let (mut library_path, mut env): (Vec<OsString>, Vec<(OsString, OsString)>) = Default::default();
        let library = match &recipe.library {
            Library::System => Some("libcuda.so.1".into()),
            Library::Path(path) => {
                let file = driver::locate(path).map_err(io::Error::other)?;
                // libcuda loads its PTX compiler by name, and crashes with one from another version.
                library_path.extend(file.parent().map(Path::as_os_str).map(Into::into));
                Some(file.into())
            }
            Library::Sim(model) => {
                env.push((cushare_sim::MODEL_VARIABLE.into(), model.to_string().into()));
                None
            }
        };
        let mut expression = command(host, recipe.bits, &mut library_path)?;
        if !library_path.is_empty() {
            library_path.extend(std::env::var_os("LD_LIBRARY_PATH").filter(|path| !path.is_empty()));
            env.push(("LD_LIBRARY_PATH".into(), library_path.join(":".as_ref())));
        }
        env.push((cushare_sim::FOLDER_VARIABLE.into(), host.sim_folder.clone().into()));
        env.extend(recipe.light.then(|| ("CUDA_DEVICE_MAX_CONNECTIONS".into(), "1".into())));
        // The innermost setting wins in duct, and the scenario's own must.
        for (name, value) in recipe.env.iter().map(|(name, value)| (name.into(), value.into())).chain(env) {
            expression = expression.env(name, value);
        }
        let ((control, far_control), (socket, far_socket)) = (Channel::pair()?, Channel::pair()?);
        let launch = Launch {
            protocol: PROTOCOL.into(),
            bits: recipe.bits,
            library,
            isolate: recipe.isolate,
            user: recipe.user,
            conductor: std::process::id(),
        };
        control.send(&launch, &[far_socket.as_fd()])?;
        let output = Arc::new(Output::new()?);
        let supervisor = expression
            .stdin_file(OwnedFd::from(far_control))
            .stdout_file(output.file.try_clone()?)
            .stderr_file(output.file.try_clone()?)
            .before_spawn(|command| {
                command.process_group(0);
                Ok(())
            })
            .unchecked()
            .start()?;
        let group = supervisor.pids().first().and_then(|&pid| Pid::from_raw(pid as i32));
        Ok((Self::new(control, Some(supervisor), group, output), socket))
    }

    fn new(control: Channel, supervisor: Option<duct::Handle>, group: Option<Pid>, output: Arc<Output>) -> Self {
        Self {
            control,
            supervisor,
            group,
            output,
            pid: OnceLock::new(),
            leftovers: Leftovers::default(),
            deadline: OnceLock::new(),
        }
    }

    /// A process that this one forked.
    pub fn child(&self, control: Channel) -> Self {
        Self::new(control, None, self.group, self.output.clone())
    }

    /// Readable once the process has ended.
    pub fn control(&self) -> &Channel {
        &self.control
    }

    /// How the process ended, if it does within the time.
    pub fn ended(&self, within: Duration) -> Option<Ended> {
        let mut watched = [PollFd::new(&self.control, PollFlags::IN)];
        let timeout = Timespec::try_from(within).ok();
        let ready = rustix::io::retry_on_intr(|| rustix::event::poll(&mut watched, timeout.as_ref())).ok()?;
        // A supervisor that went without a word was killed, and its worker with it.
        (ready > 0).then(|| self.control.peek().ok().flatten().unwrap_or(Ended::Signal(Signal::KILL.as_raw())))
    }

    /// Asks for SIGKILL, without waiting.
    pub fn doom(&self) {
        self.control.hang_up();
        self.deadline.get_or_init(|| Instant::now() + GRACE);
    }

    pub fn is_doomed(&self) -> bool {
        self.deadline.get().is_some()
    }

    /// Returns whether the process is gone, along with what it held on the GPU.
    pub fn kill(&self) -> bool {
        self.doom();
        if let Some(group) = self.group.filter(|_| self.ended(PATIENCE).is_none()) {
            let _ = rustix::process::kill_process_group(group, Signal::CONT);
        }
        self.ended(self.deadline.get().map_or(GRACE, |deadline| deadline.saturating_duration_since(Instant::now())))
            .is_some()
    }

    /// What it printed since the last call.
    pub fn take_output(&self) -> Option<String> {
        let mut seen = lock(&self.output.seen);
        let end = (&self.output.file).stream_position().ok().filter(|end| *end > *seen)?;
        let mut bytes = vec![0; (end - *seen).min(OUTPUT_BYTES_PER_STEP) as usize];
        let read = self.output.file.read_exact_at(&mut bytes, *seen);
        *seen = end;
        // Starting over keeps room for a process that prints at every call.
        if end > OUTPUT_BYTES / 2 && (&self.output.file).rewind().is_ok() {
            *seen = 0;
        }
        read.ok().map(|()| without_folders(String::from_utf8_lossy(&bytes).trim_end()))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let gone = self.kill();
        let Some(supervisor) = &self.supervisor else { return };
        // The leader has not been reaped, so the group's id is still ours.
        if let Some(group) = self.group {
            let _ = rustix::process::kill_process_group(group, Signal::KILL);
        }
        let _ = if gone { supervisor.wait().map(drop) } else { supervisor.try_wait().map(drop) };
    }
}

impl Output {
    fn new() -> io::Result<Self> {
        let file = File::from(rustix::fs::memfd_create("output", MemfdFlags::CLOEXEC | MemfdFlags::ALLOW_SEALING)?);
        file.set_len(OUTPUT_BYTES)?;
        rustix::fs::fcntl_add_seals(&file, SealFlags::GROW)?;
        Ok(Self { file, seen: Mutex::new(0) })
    }
}

/// Cuts absolute paths down to their last part, since records travel and must not describe the machine.
pub fn without_folders(text: &str) -> String {
    let separator = |letter: char| letter.is_whitespace() || "\"'`(=,".contains(letter);
    let shorten = |word| match str::rsplit_once(word, '/') {
        Some((_, last))
            if word.starts_with('/')
                && !["/dev/", "/proc/"].iter().any(|system| word.starts_with(system))
                && word.len() > last.len() + 1 =>
        {
            last
        }
        _ => word,
    };
    text.split_inclusive(separator).map(shorten).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn folders_are_cut_from_paths() {
        let text = "/home/me/compat/libcuda.so.1: wrong ELF class; see '/opt/x/log', /dev/nvidia0 and a/b";
        assert_eq!(super::without_folders(text), "libcuda.so.1: wrong ELF class; see 'log', /dev/nvidia0 and a/b");
    }
}
