//! The libraries that the dynamic loader put ahead of everything else in this process.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

/// Those of `LD_PRELOAD` and `/etc/ld.so.preload` that were really loaded, in their order.
pub fn preloaded() -> Vec<PathBuf> {
    let variable = std::env::var_os("LD_PRELOAD").unwrap_or_default();
    let system_wide = std::fs::read("/etc/ld.so.preload").unwrap_or_default();
    let mut files = Vec::new();
    for list in [variable.as_bytes(), &system_wide] {
        for name in list.split(|byte| b" :\t\n".contains(byte)).filter(|name| !name.is_empty()) {
            let file = cushare_cuda::loaded_file(OsStr::from_bytes(name));
            if let Some(file) = file.filter(|file| !files.contains(file)) {
                files.push(file);
            }
        }
    }
    files
}
