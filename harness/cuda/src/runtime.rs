//! libcudart, loaded at the first runtime call.

use std::ffi::{OsString, c_void};
use std::fs::File;
use std::os::fd::AsRawFd;
use std::path::PathBuf;
use std::ptr::NonNull;
use std::sync::OnceLock;

use rustix::fs::MemfdFlags;

use crate::{Library, LoadError};

#[derive(Debug, Default)]
pub struct Runtime {
    path: Option<OsString>,
    first: OnceLock<Result<Library, String>>,
    /// A copy with state of its own, as a library that links the runtime statically has.
    second: OnceLock<Option<Library>>,
}

impl Runtime {
    pub fn new(path: Option<OsString>) -> Self {
        Self { path, ..Self::default() }
    }

    pub fn symbol(&self, name: &str, of_second: bool) -> Option<NonNull<c_void>> {
        if of_second {
            self.second.get_or_init(|| self.load_copy()).as_ref()?.own_symbol(name)
        } else {
            self.first().ok()?.symbol(name)
        }
    }

    pub fn file(&self) -> Result<PathBuf, LoadError> {
        let file = self.first()?.file_with("cudaRuntimeGetVersion");
        file.ok_or_else(|| LoadError("it has no cudaRuntimeGetVersion, so it is no libcudart".into()))
    }

    fn first(&self) -> Result<&Library, LoadError> {
        let load = || {
            let path = self.path.as_ref().ok_or("no libcudart was named")?;
            Library::open(path).map_err(|error| error.0)
        };
        self.first.get_or_init(load).as_ref().map_err(|why| LoadError(why.clone()))
    }

    /// The dynamic loader loads a file only once, so the copy is a file of its own.
    fn load_copy(&self) -> Option<Library> {
        let mut copy = File::from(rustix::fs::memfd_create("libcudart", MemfdFlags::CLOEXEC).ok()?);
        std::io::copy(&mut File::open(self.file().ok()?).ok()?, &mut copy).ok()?;
        Library::open_private(format!("/proc/self/fd/{}", copy.as_raw_fd()).as_ref()).ok()
    }
}
