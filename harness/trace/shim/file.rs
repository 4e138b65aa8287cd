//! The file of calls, and this process's place in it.

use std::fs::File;
use std::os::fd::AsRawFd;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicU32, AtomicU64};

use crate::format::{header, record, stopped};
use crate::system;

struct Calls {
    path: PathBuf,
    words: &'static [AtomicU64],
}

/// Set while the library is loaded, so no fork can find it half made.
static CALLS: OnceLock<Calls> = OnceLock::new();
/// 0 until this process makes a recorded call.
static PROCESS: AtomicU32 = AtomicU32::new(0);
static FORKED_FROM: AtomicU32 = AtomicU32::new(0);

fn reopen(path: &PathBuf) -> Option<File> {
    File::options().read(true).write(true).open(path).ok()
}

pub fn open(path: PathBuf) -> Option<()> {
    extern "C" fn in_child() {
        match PROCESS.swap(0, SeqCst) {
            0 => {}
            parent => FORKED_FROM.store(parent, SeqCst),
        }
    }
    let file = reopen(&path)?;
    let words = system::map(&file, file.metadata().ok()?.len() as usize / 8)?;
    system::after_fork(in_child);
    CALLS.set(Calls { path, words }).ok()
}

fn word(at: usize) -> Option<&'static AtomicU64> {
    CALLS.get()?.words.get(at)
}

pub fn set(at: usize, value: u64) {
    if let Some(word) = word(at) {
        word.store(value, SeqCst);
    }
}

/// Returns what was there before.
pub fn add(at: usize, count: u64) -> u64 {
    word(at).map_or(0, |word| word.fetch_add(count, SeqCst))
}

fn is_recording() -> bool {
    word(header::STOPPED).is_some_and(|stopped| stopped.load(SeqCst) == 0)
}

/// Takes room for a record, and gives its place and its words.
pub fn reserve(kind: u16, process: u32, length: usize) -> Option<(usize, &'static [AtomicU64])> {
    if !is_recording() {
        return None;
    }
    let start = add(header::CURSOR, length as u64) as usize;
    let Some(words) = CALLS.get()?.words.get(start..start + length) else {
        set(header::STOPPED, stopped::FULL);
        return None;
    };
    words[0].store(length as u64 | u64::from(kind) << 16 | u64::from(process) << 32, SeqCst);
    Some((start, words))
}

pub fn append(kind: u16, process: u32, content: &[u64]) -> Option<usize> {
    let (start, words) = reserve(kind, process, 1 + content.len())?;
    for (word, &value) in words[1..].iter().zip(content) {
        word.store(value, Relaxed);
    }
    Some(start)
}

/// This process's number, unless nothing is being recorded.
pub fn process() -> Option<u32> {
    if !is_recording() {
        return None;
    }
    if PROCESS.load(SeqCst) == 0 {
        let number = add(header::PROCESSES, 1) as u32 + 1;
        let shm = std::fs::metadata("/dev/shm").map_or(0, |folder| folder.dev());
        let facts = [std::process::id().into(), FORKED_FROM.load(SeqCst).into(), system::geteuid().into(), shm];
        // Before any other thread can use the number. A thread that loses the race leaves a process with no calls.
        append(record::STARTED, number, &facts);
        if PROCESS.compare_exchange(0, number, SeqCst, SeqCst).is_ok() {
            let_others_watch(number);
        }
    }
    Some(PROCESS.load(SeqCst))
}

fn watched(process: u32) -> Option<&'static AtomicU64> {
    word(header::WATCHED + process as usize).filter(|_| (process as usize) < header::MOST_WATCHED)
}

/// The kernel drops the lock however this process ends, and it shows in any PID namespace.
fn let_others_watch(process: u32) -> Option<()> {
    let (file, watched) = (reopen(&CALLS.get()?.path)?, watched(process)?);
    if system::lock(file.as_raw_fd(), process.into()) && system::hold_open(&file) {
        watched.store(1, SeqCst);
    }
    Some(())
}

/// Records the processes that have gone without a word.
pub fn look_for_ends() -> Option<()> {
    let file = reopen(&CALLS.get()?.path)?;
    for process in 1..=add(header::PROCESSES, 0) as u32 {
        let watched = watched(process)?;
        let has_gone = watched.load(SeqCst) == 1 && system::is_unlocked(file.as_raw_fd(), process.into());
        if has_gone && watched.swap(0, SeqCst) == 1 {
            append(record::GONE, process, &[]);
        }
    }
    Some(())
}

pub fn note_exit() {
    let process = PROCESS.load(SeqCst);
    if process == 0 {
        return;
    }
    if let Some(watched) = watched(process) {
        watched.store(0, SeqCst);
    }
    append(record::EXITED, process, &[]);
}

/// Once for each forked child.
pub fn note_spoilt(symbol: u64) -> Option<usize> {
    let is_first = FORKED_FROM.load(SeqCst) != 0 && PROCESS.load(SeqCst) == 0;
    append(record::SPOILT, is_first.then(process)??, &[symbol])
}
