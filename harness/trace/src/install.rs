//! Sets up the tracing of a program, and ends it.

use std::ffi::OsString;
use std::fs::{self, File, Permissions};
use std::io::{self, Read};
use std::os::unix::fs::{FileExt, MetadataExt, PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use object::{Object, ObjectSymbol, ReadCache, SymbolKind};
use rustix::fs::{FallocateFlags, IFlags, StatVfsMountFlags};
use rustix::io::Errno;
use rustix::process::Resource;
use tempfile::TempDir;

use crate::format::{self, NAME_WORDS, header, stopped};
use crate::front;
use crate::reader::{self, MAGIC, own};
use crate::signature::Symbol;

const TRACER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/tracer.so"));
/// An aarch64 stub reaches 1 MiB.
const MOST_SYMBOLS: usize = 4000;
const LEAST_BYTES: u64 = 512 << 10;

/// A folder of libraries that trace whoever loads libcuda from it.
#[derive(Debug)]
pub struct Installed {
    folder: TempDir,
    calls: PathBuf,
    file: File,
}

/// The driver's functions. Its private tables are left to it.
fn symbols_of(driver: &Path) -> io::Result<Vec<Symbol>> {
    let cache = ReadCache::new(File::open(driver)?);
    let library = object::File::parse(&cache).map_err(io::Error::other)?;
    let functions =
        library.dynamic_symbols().filter(|symbol| symbol.is_definition() && symbol.kind() == SymbolKind::Text);
    let mut names: Vec<&str> = functions.filter_map(|symbol| symbol.name().ok()).collect();
    names.retain(|name| name.strip_prefix("cu").is_some_and(|rest| rest.starts_with(char::is_uppercase)));
    names.retain(|&name| name != "cuGetExportTable" && name.len() < NAME_WORDS * 8);
    names.sort_unstable();
    names.dedup();
    match names.len() {
        1..=MOST_SYMBOLS => Ok(names.into_iter().map(Symbol::new).collect()),
        count => Err(io::Error::other(format!("that libcuda exports {count} driver functions"))),
    }
}

/// A place from which the loader can run a library, and whose name it can take.
fn library_folder(out: &Path) -> io::Result<TempDir> {
    let mut last = io::Error::other("neither TMPDIR nor --out allows programs and has a name without `:`, `;` or `$`");
    for parent in [std::env::temp_dir(), out.into()] {
        let parent = std::path::absolute(parent)?;
        let forbids_programs =
            rustix::fs::statvfs(&parent).is_ok_and(|disk| disk.f_flag.contains(StatVfsMountFlags::NOEXEC));
        if forbids_programs || parent.to_string_lossy().contains([':', ';', '$']) {
            continue;
        }
        match tempfile::Builder::new().prefix("cushare-").permissions(Permissions::from_mode(0o700)).tempdir_in(parent)
        {
            Ok(folder) => return Ok(folder),
            Err(error) => last = error,
        }
    }
    Err(last)
}

/// Takes all the room now. A write to a mapped page that the disk has no room for would kill the application.
fn reserve(file: &File, limit: u64) -> io::Result<()> {
    let _ =
        rustix::fs::ioctl_setflags(file, rustix::fs::ioctl_getflags(file).unwrap_or(IFlags::empty()) | IFlags::NOCOW);
    let allowed = rustix::process::getrlimit(Resource::Fsize).current.unwrap_or(u64::MAX);
    // The application may need the rest.
    let half_the_room =
        rustix::fs::fstatvfs(file).map_or(u64::MAX, |disk| disk.f_bavail.saturating_mul(disk.f_frsize) / 2);
    let bytes = limit.max(LEAST_BYTES).min(allowed).min(half_the_room) / 8 * 8;
    if bytes < LEAST_BYTES {
        return Err(io::ErrorKind::StorageFull.into());
    }
    match rustix::fs::fallocate(file, FallocateFlags::empty(), 0, bytes) {
        Err(Errno::OPNOTSUPP) => io::copy(&mut io::repeat(0).take(bytes), &mut &*file).map(drop),
        other => Ok(other?),
    }
}

fn start_of_file(symbols: &[Symbol], driver_version: &str) -> Vec<u8> {
    let mut words = vec![0; header::ROWS];
    words[0] = MAGIC;
    words[header::CURSOR] = (header::ROWS + symbols.len() * header::ROW) as u64;
    // Other traces lock bytes of the same device file.
    words[header::NEXT_TAG] = fastrand::u64(1 << 60..1 << 61);
    words[own::SYMBOLS] = symbols.len() as u64;
    words[own::SIGNATURES] = reader::digest(symbols);
    words[own::USER] = rustix::process::geteuid().as_raw().into();
    words[own::SHM] = fs::metadata("/dev/shm").map_or(0, |folder| folder.dev());
    let mut bytes: Vec<u8> = words.into_iter().flat_map(u64::to_le_bytes).collect();
    for (byte, letter) in bytes[own::DRIVER * 8..header::WATCHED * 8].iter_mut().zip(driver_version.bytes()) {
        *byte = letter;
    }
    for symbol in symbols {
        let mut row = [&[0; 8], symbol.name.as_bytes()].concat();
        row.resize(header::ROW * 8, 0);
        bytes.extend(row);
    }
    bytes
}

impl Installed {
    /// `driver` is libcuda's file, and `calls` the file to record in, which gets at most `limit` bytes.
    pub fn new(driver: &Path, driver_version: &str, calls: &Path, limit: u64) -> io::Result<Self> {
        if !cfg!(any(target_arch = "x86_64", target_arch = "aarch64")) {
            return Err(io::Error::other("only x86-64 and aarch64 programs can be traced"));
        }
        let symbols = symbols_of(driver)?;
        let calls = std::path::absolute(calls)?;
        // A new file, since a process from an earlier trace may still have the old one mapped.
        let file = File::options().read(true).write(true).create_new(true).open(&calls)?;
        let installed = reserve(&file, limit).and_then(|()| {
            file.write_all_at(&start_of_file(&symbols, driver_version), 0)?;
            let folder = library_folder(calls.parent().unwrap_or(&calls))?;
            let [front, tracer, link] =
                [format::FRONT, "libcushare-tracer.so", format::DRIVER].map(|name| folder.path().join(name));
            fs::write(&tracer, TRACER)?;
            symlink(driver, &link)?;
            symlink(&calls, folder.path().join(format::CALLS))?;
            fs::write(&front, front::image(&symbols, [&tracer, &link]).map_err(io::Error::other)?)?;
            symlink(format::FRONT, folder.path().join("libcuda.so"))?;
            Ok(Self { folder, calls: calls.clone(), file })
        });
        installed.inspect_err(|_| drop(fs::remove_file(&calls)))
    }

    /// What to put first on `LD_LIBRARY_PATH`.
    pub fn folder(&self) -> OsString {
        self.folder.path().into()
    }

    /// Ends the recording, and gives the unused room back.
    pub fn finish(self) -> io::Result<()> {
        let word = |at: usize| {
            let mut bytes = [0; 8];
            self.file.read_exact_at(&mut bytes, at as u64 * 8).map(|()| u64::from_le_bytes(bytes))
        };
        if word(header::STOPPED)? == 0 {
            self.file.write_all_at(&stopped::FINISHED.to_le_bytes(), header::STOPPED as u64 * 8)?;
        }
        // A process that lives on may be amid a record, one for each thread. A page that is cut off would kill it.
        const MARGIN: u64 = 1 << 20;
        let used = word(header::CURSOR)? * 8;
        self.file.set_len(self.file.metadata()?.len().min(used + MARGIN))?;
        if used < MARGIN {
            let mut copy = tempfile::NamedTempFile::new_in(self.calls.parent().unwrap_or(&self.calls))?;
            io::copy(&mut File::open(&self.calls)?.take(used), &mut copy)?;
            copy.persist(&self.calls)?;
        }
        Ok(())
    }
}
