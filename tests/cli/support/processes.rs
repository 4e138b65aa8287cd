//! Runs in the background, and the processes that they start.
#![expect(unsafe_code, reason = "sends signals and sets their actions")]

use std::fs;
use std::time::{Duration, Instant};

use super::{Ended, Sandbox};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Debug)]
pub struct Process {
    pub id: i32,
    parent: i32,
    /// Its first argument.
    command: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Supervisor,
    /// A process below a supervisor, forks and their supervisors included.
    Worker,
    /// What the engine starts for each cell.
    Test,
}

/// A command that has been started, with its output in the file `log`.
pub struct Background<'a> {
    sandbox: &'a Sandbox,
    handle: duct::Handle,
}

pub fn signal(process: i32, signal: i32) {
    // SAFETY: it takes only numbers.
    unsafe { libc::kill(process, signal) };
}

/// The command, inheriting this action for a signal.
pub fn with_action(command: &duct::Expression, number: i32, action: libc::sighandler_t) -> duct::Expression {
    command.before_spawn(move |command| {
        // SAFETY: `signal` may be called between fork and exec.
        unsafe {
            std::os::unix::process::CommandExt::pre_exec(command, move || {
                libc::signal(number, action);
                Ok(())
            });
        }
        Ok(())
    })
}

#[track_caller]
fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(2));
    }
}

impl Sandbox {
    /// The live processes that were started from here, known by their `TMPDIR`.
    pub fn processes(&self) -> Vec<Process> {
        let marker = format!("TMPDIR={}\0", self.path("tmp").display());
        let process = |entry: fs::DirEntry| {
            let id = entry.file_name().to_str()?.parse().ok()?;
            let read =
                |name| fs::read(entry.path().join(name)).ok().map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
            read("environ").filter(|environment| environment.contains(&marker))?;
            let parent = read("stat")?.rsplit_once(") ")?.1.split(' ').nth(1)?.parse().ok()?;
            Some(Process { id, parent, command: read("cmdline")?.split('\0').nth(1)?.into() })
        };
        fs::read_dir("/proc").unwrap().flatten().filter_map(process).collect()
    }

    #[track_caller]
    pub fn assert_no_process_is_left(&self) {
        wait_for("every process to end", || self.processes().is_empty().then_some(()));
    }

    #[track_caller]
    pub fn assert_nothing_is_left(&self) {
        self.assert_no_process_is_left();
        assert_eq!(self.list("tmp"), [""; 0]);
    }

    pub fn wait_for_file(&self, name: &str) {
        wait_for(name, || self.path(name).exists().then_some(()));
    }

    pub fn start(&self, command: &duct::Expression) -> Background<'_> {
        Background { sandbox: self, handle: command.stderr_to_stdout().stdout_path(self.path("log")).start().unwrap() }
    }
}

impl Background<'_> {
    fn id(&self) -> i32 {
        self.handle.pids()[0] as i32
    }

    pub fn signal(&self, number: i32) {
        signal(self.id(), number);
    }

    /// Waits until so many cells have been printed as passed or skipped.
    pub fn wait_for_cells(&self, count: usize) {
        wait_for("cells to finish", || (finished(&self.sandbox.read("log")).len() >= count).then_some(()));
    }

    /// Waits until at least one process has the role.
    pub fn find(&self, role: Role) -> Vec<i32> {
        let has_role = |process: &Process| match (process.command.as_str(), process.parent == self.id()) {
            ("actor", true) => role == Role::Supervisor,
            ("actor", false) => role == Role::Worker,
            (command, _) => role == Role::Test && command == "--exact",
        };
        wait_for("a process", || {
            let found: Vec<_> = self.sandbox.processes().into_iter().filter(has_role).map(|found| found.id).collect();
            (!found.is_empty()).then_some(found)
        })
    }

    #[track_caller]
    pub fn end(self) -> Ended {
        let code = wait_for("the command to end", || Some(self.handle.try_wait().unwrap()?.status.code()));
        let text = self.sandbox.read("log");
        Ended { code, stdout: text.clone(), text }
    }
}

/// The ids of the cells that a log shows as passed or skipped.
pub fn finished(log: &str) -> Vec<&str> {
    let lines = log.lines().filter_map(|line| line.strip_prefix("PASS  ").or(line.strip_prefix("SKIP  ")));
    lines.filter_map(|line| Some(line.split_once("  on ")?.0)).collect()
}
