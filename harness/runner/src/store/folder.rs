//! A folder of results.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Component, Path, PathBuf};

use cushare_record::{ReadError, Run};

use super::journal;
use crate::failure::Failure;

pub const RUN: &str = "run.json";
const REPORTS: [(&str, Render); 4] = [
    ("junit.xml", cushare_report::junit_against),
    ("summary.md", cushare_report::markdown),
    ("metrics.prom", cushare_report::metrics),
    ("index.html", cushare_report::html),
];
const RUN_BYTES: u64 = 1 << 30;

type Render = fn(&Run, Option<&Run>) -> String;

/// Only one command at a time writes to a folder.
#[derive(Debug)]
pub struct Folder {
    pub path: PathBuf,
    _lock: File,
}

fn run_file(path: &Path) -> PathBuf {
    if path.is_dir() { path.join(RUN) } else { path.into() }
}

/// Reads a `run.json`, or the one in a folder, with whatever an interrupted run had added to its journal.
pub fn read_run(path: &Path) -> Result<Run, Failure> {
    read_with(path, Run::from_json)
}

/// The same, where a compact run stays folded.
pub fn read_stored(path: &Path) -> Result<Run, Failure> {
    read_with(path, Run::from_json_as_stored)
}

fn read_with(path: &Path, parse: fn(&str) -> Result<Run, ReadError>) -> Result<Run, Failure> {
    let file = run_file(path);
    let fail = |why: String| Failure::usage(format!("{}: {why}", file.display()));
    let mut bytes = Vec::new();
    File::open(&file)
        .and_then(|file| file.take(RUN_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| fail(error.to_string()))?;
    if bytes.len() as u64 > RUN_BYTES {
        return Err(fail("the file is over the limit of 1 GiB".into()));
    }
    let mut run = parse(&cushare_scenario::decode(bytes).map_err(fail)?).map_err(|error| fail(error.to_string()))?;
    if !run.complete {
        journal::replay(file.parent().unwrap_or(Path::new("")), &mut run);
    }
    Ok(run)
}

/// Writes a file so that readers see the old one or the new, whatever happens meanwhile.
pub fn replace(path: &Path, write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>) -> Result<(), Failure> {
    // A fixed name, so that what a killed run left is overwritten by the next.
    let draft = path.with_file_name(format!(".{}.part", path.file_name().unwrap_or_default().display()));
    // A pipe or a device, such as /dev/stdout, must be written to and not replaced.
    let special = path.symlink_metadata().is_ok_and(|found| !found.is_file())
        && path.metadata().is_ok_and(|found| !found.is_file());
    let written = File::create(if special { path } else { &draft }).and_then(|file| {
        let mut out = BufWriter::with_capacity(1 << 16, &file);
        write(&mut out).and_then(|()| out.flush())?;
        if special { Ok(()) } else { file.sync_all().and_then(|()| fs::rename(&draft, path)) }
    });
    written.map_err(|error| {
        let _ = fs::remove_file(&draft);
        Failure::writing(path, &error)
    })
}

impl Folder {
    pub fn claim(path: &Path) -> Result<Self, Failure> {
        let opened = fs::create_dir_all(path).and_then(|()| File::open(path));
        let lock = opened.map_err(|error| match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Failure::writing(path, &error),
            _ => Failure::usage(format!("{} cannot be the folder for results: {error}", path.display())),
        })?;
        // Some network file systems have no locks, which is no reason not to run.
        if let Err(fs::TryLockError::WouldBlock) = lock.try_lock() {
            return Err(Failure::usage(format!(
                "another cushare is writing to {}; wait for it, or give another --out",
                path.display()
            )));
        }
        Ok(Self { path: path.into(), _lock: lock })
    }

    /// Whether writing to the folder `out` would replace the run at `run`.
    pub(crate) fn holds(out: &Path, run: &Path) -> bool {
        // Part by part, since `new/../old` leads nowhere until `new` is made.
        let follow = |mut path: PathBuf, part| {
            match part {
                Component::ParentDir => drop(path.pop()),
                part => path.push(part),
            }
            path.canonicalize().unwrap_or(path)
        };
        let out = out.components().fold(std::env::current_dir().unwrap_or_default(), follow);
        run_file(run).canonicalize().is_ok_and(|run| out.join(RUN) == run)
    }

    pub(crate) fn has_run(folder: &Path) -> bool {
        folder.join(RUN).exists()
    }

    pub(crate) fn remove_run(&self) {
        // If it cannot be removed, it cannot be replaced either, and that is reported.
        let _ = fs::remove_file(self.path.join(RUN));
    }

    /// An earlier run's reports must not pass for this one's, if this one is killed.
    pub(crate) fn clear_reports(&self) {
        for (name, _) in REPORTS {
            let _ = fs::remove_file(self.path.join(name));
        }
    }

    pub(crate) fn write_run(&self, run: &Run) -> Result<(), Failure> {
        replace(&self.path.join(RUN), |out| run.write_json(out))
    }

    pub(crate) fn write_record(&self, run: &Run, compact: bool) -> Result<(), Failure> {
        if compact { replace(&self.path.join(RUN), |out| run.write_compact(out)) } else { self.write_run(run) }
    }

    pub(crate) fn write_reports(&self, run: &Run, baseline: Option<&Run>) -> Result<(), Failure> {
        let run = run.folded();
        for (name, render) in REPORTS {
            replace(&self.path.join(name), |out| out.write_all(render(&run, baseline).as_bytes()))?;
        }
        Ok(())
    }
}
