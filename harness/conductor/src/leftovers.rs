//! Files that libcuda makes in `/dev/shm` for interprocess events, and cannot remove when its process is killed.

use std::collections::BTreeSet;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::sync::Mutex;

use crate::host::lock;

/// Removed when dropped. Each is known by its inode too, since another process may reuse the name.
#[derive(Debug, Default)]
pub struct Leftovers(Mutex<BTreeSet<(PathBuf, u64, u64)>>);

impl Leftovers {
    /// Notes the files of a live process that shares our `/dev/shm` and sees itself as `pid`.
    ///
    /// They are named `cuda.shm.UID.PID.N`, in hexadecimal.
    pub fn note(&self, pid: u32, earlier: &BTreeSet<PathBuf>) {
        let pid = format!("{pid:x}");
        let mine = |path: &PathBuf| path.to_str().is_some_and(|path| path.split('.').nth(3) == Some(&pid));
        let new = listing().into_iter().filter(|path| mine(path) && !earlier.contains(path));
        lock(&self.0).extend(new.filter_map(|path| path.metadata().ok().map(|file| (path, file.dev(), file.ino()))));
    }
}

pub fn listing() -> BTreeSet<PathBuf> {
    let entries = std::fs::read_dir("/dev/shm").into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b"cuda.shm."))
        .map(|entry| entry.path())
        .collect()
}

impl Drop for Leftovers {
    fn drop(&mut self) {
        for (path, device, inode) in lock(&self.0).iter() {
            if path.metadata().is_ok_and(|file| (file.dev(), file.ino()) == (*device, *inode)) {
                let _ = std::fs::remove_file(path);
            }
        }
    }
}
