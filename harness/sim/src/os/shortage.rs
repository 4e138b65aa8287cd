//! What the host denied the simulator. A call that fails for that reason says nothing about a driver.

use std::io;
use std::sync::{Mutex, PoisonError};

static SHORTAGE: Mutex<Option<String>> = Mutex::new(None);

pub fn note_shortage(what: String) {
    *SHORTAGE.lock().unwrap_or_else(PoisonError::into_inner) = Some(what);
}

/// Notes an error that means that the GPU's folder has no room.
pub fn note_if_full(error: &io::Error) {
    if matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge) {
        note_shortage(format!("the simulator has no room under TMPDIR for its memory: {error}"));
    }
}

/// What the host has denied the simulator since this was last asked, if anything.
pub fn take_shortage() -> Option<String> {
    // A forked child may have inherited the lock from a thread that it does not have.
    SHORTAGE.try_lock().ok()?.take()
}
