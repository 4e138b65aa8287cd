//! A libcuda, loaded.
#![expect(unsafe_code, reason = "loads a shared library and finds its functions")]

use std::ffi::{CStr, OsStr, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::ptr::NonNull;

/// Why a library could not be loaded, in the dynamic loader's words.
#[derive(Debug)]
pub struct LoadError(pub String);

/// Where driver functions come from.
#[derive(Debug)]
pub enum Library {
    Shared(libloading::Library),
    /// Functions in this program, behind the same C ABI: the simulator.
    Linked(fn(&str) -> Option<NonNull<c_void>>),
}

impl Library {
    /// Loads a file, or whatever the dynamic loader finds under a bare name.
    pub fn open(path: &OsStr) -> Result<Self, LoadError> {
        // SAFETY: this runs the library's initialisers. The user named it, so it is trusted like code, and only a
        // child process whose crash is an observation calls this.
        unsafe { libloading::Library::new(path) }.map(Self::Shared).map_err(|error| {
            LoadError(std::error::Error::source(&error).map_or_else(|| error.to_string(), ToString::to_string))
        })
    }

    pub fn symbol(&self, name: &str) -> Option<NonNull<c_void>> {
        match self {
            // SAFETY: the symbol is read as a bare address, which is valid for any symbol.
            Self::Shared(library) => NonNull::new(*unsafe { library.get::<*mut c_void>(name) }.ok()?),
            Self::Linked(find) => find(name),
        }
    }

    /// The file that was really mapped, with links resolved.
    pub fn file(&self) -> Option<PathBuf> {
        let Self::Shared(_) = self else { return None };
        let address = crate::table::all().find_map(|call| self.symbol(call.symbol))?;
        let mut info = std::mem::MaybeUninit::<libc::Dl_info>::zeroed();
        // SAFETY: `info` is writable, and on success its file name is a C string that lives as long as the library.
        let name = unsafe {
            if libc::dladdr(address.as_ptr(), info.as_mut_ptr()) == 0 {
                return None;
            }
            CStr::from_ptr(info.assume_init().dli_fname)
        };
        std::fs::canonicalize(OsStr::from_bytes(name.to_bytes())).ok()
    }
}
