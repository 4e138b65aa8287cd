//! Changes to files that people keep.

use std::io::Write;
use std::path::Path;

use cushare_runner::replace;

use crate::exit::Failure;

/// A link stays a link, and the file keeps its permissions.
pub fn write_through(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let permissions = path.metadata().ok().map(|file| file.permissions());
    replace(&path.canonicalize().unwrap_or(path.into()), |file| {
        permissions.map_or(Ok(()), |permissions| file.get_ref().set_permissions(permissions))?;
        file.write_all(bytes)
    })
}
