//! Memory that outlives any one process.
//!
//! A segment is a file in the GPU's folder. Whoever holds it has a shared `flock` on it, through a mapping or an
//! exported descriptor, and Linux drops that lock with the last of those, even at SIGKILL. So a segment is alive
//! exactly as long as a real allocation would be, and one that can be locked exclusively is garbage.
#![expect(unsafe_code, reason = "reads shared memory as atomics")]

use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock};

use rustix::fs::{self, AtFlags, FlockOperation, Mode, OFlags};

use super::Pages;
use super::shortage::note_if_full;

/// A multiple of every page size.
const HEADER: u64 = 64 << 10;
const MAGIC: u64 = u64::from_le_bytes(*b"cushare1");

/// The words of a segment's header.
#[derive(Debug, Clone, Copy)]
pub enum Field {
    Magic,
    Id,
    Purpose,
    /// How much memory it takes.
    Size,
    /// The GPU's number plus one, or 0 for the host.
    Device,
    Location,
    /// Further words, for the purpose's own use.
    First,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Block = 1,
    Allocation,
    Pool,
    /// One process's list of exported blocks.
    Exports,
    /// One process's interprocess events.
    Events,
    DmaBuf,
}

#[derive(Debug)]
pub struct Segment {
    pub id: u64,
    header: Pages,
    /// A window on the data. `None` for a segment that is only a header.
    window: Option<(Pages, u64)>,
    /// For a large segment that no other process or CPU mapping can see: the word that fills each chunk, where that
    /// has not been written out. It keeps gigabyte fills from costing gigabytes.
    pub unwritten: Mutex<Option<Vec<Option<u32>>>>,
}

/// The simulated GPU's folder. It is opened once, so it stays reachable from a container and as another user.
pub fn folder() -> io::Result<BorrowedFd<'static>> {
    static FOLDER: OnceLock<Option<OwnedFd>> = OnceLock::new();
    let open = || {
        let flags = OFlags::DIRECTORY | OFlags::CLOEXEC;
        if let Some(path) = std::env::var_os(crate::FOLDER_VARIABLE) {
            return fs::open(PathBuf::from(path), flags, Mode::empty()).ok();
        }
        let user = rustix::process::geteuid().as_raw();
        let path = std::env::temp_dir().join(format!("cushare-sim-{user}"));
        let _ = fs::mkdir(&path, Mode::RWXU);
        // Anyone could have made a folder of this name.
        fs::open(&path, flags | OFlags::NOFOLLOW, Mode::empty())
            .ok()
            .filter(|folder| fs::fstat(folder).is_ok_and(|found| found.st_uid == user))
    };
    FOLDER.get_or_init(open).as_ref().map(AsFd::as_fd).ok_or(io::ErrorKind::NotFound.into())
}

fn name(id: u64) -> String {
    format!("{id:016x}")
}

/// Opens a segment's file, unless it is garbage, which is removed.
fn open_alive(id: u64) -> io::Result<OwnedFd> {
    let file = fs::openat(folder()?, name(id), OFlags::RDWR | OFlags::CLOEXEC, Mode::empty())?;
    if fs::flock(&file, FlockOperation::NonBlockingLockExclusive).is_ok() {
        fs::unlinkat(folder()?, name(id), AtFlags::empty())?;
        return Err(io::ErrorKind::NotFound.into());
    }
    Ok(file)
}

/// False if the file was removed as garbage first.
fn hold(file: &OwnedFd) -> io::Result<bool> {
    rustix::io::retry_on_intr(|| fs::flock(file, FlockOperation::LockShared))?;
    Ok(fs::fstat(file)?.st_nlink > 0)
}

fn read(file: BorrowedFd<'_>, field: Field) -> Option<u64> {
    let mut word = [0; 8];
    (rustix::io::pread(file, &mut word, field as u64 * 8) == Ok(8)).then_some(u64::from_ne_bytes(word))
}

/// The memory that all processes hold on one GPU. It clears away garbage as it counts.
pub fn held_on(device: usize) -> u64 {
    let listing = folder().ok().and_then(|folder| fs::Dir::read_from(folder).ok()).into_iter().flatten().flatten();
    let ids = listing.filter_map(|entry| {
        u64::from_str_radix(entry.file_name().to_str().ok().filter(|name| name.len() == 16)?, 16).ok()
    });
    let files = ids.filter_map(|id| open_alive(id).ok());
    files
        .filter(|file| read(file.as_fd(), Field::Device) == Some(device as u64 + 1))
        .filter_map(|file| read(file.as_fd(), Field::Size))
        .sum()
}

impl Segment {
    pub fn create(purpose: Purpose, size: usize, device: Option<usize>) -> io::Result<Self> {
        Self::create_file(purpose, size, device).inspect_err(note_if_full)
    }

    fn create_file(purpose: Purpose, size: usize, device: Option<usize>) -> io::Result<Self> {
        let (id, file) = loop {
            // The generator's own seed would repeat in a forked child.
            let id = fastrand::u64(..) ^ u64::from(std::process::id()) << 32 | 1;
            let file = match fs::openat(
                folder()?,
                name(id),
                OFlags::RDWR | OFlags::CREATE | OFlags::EXCL | OFlags::CLOEXEC,
                Mode::RUSR,
            ) {
                Err(rustix::io::Errno::EXIST) => continue,
                file => file?,
            };
            if hold(&file)? {
                break (id, file);
            }
        };
        // The folder decides who gets in.
        fs::fchmod(&file, Mode::from_raw_mode(0o666))?;
        fs::ftruncate(&file, HEADER + size as u64)?;
        let header = [MAGIC, id, purpose as u64, size as u64, device.map_or(0, |device| device as u64 + 1)];
        rustix::io::pwrite(&file, &header.map(u64::to_ne_bytes).concat(), 0)?;
        Self::map(id, &file, 0, size)
    }

    /// Holds a segment that is alive, with a window on `size` bytes of it, or on all.
    pub fn open(id: u64, purpose: Purpose, window: Option<(u64, usize)>) -> io::Result<Self> {
        let file = Self::descriptor_of(id)?;
        if read(file.as_fd(), Field::Purpose) != Some(purpose as u64) {
            return Err(io::ErrorKind::NotFound.into());
        }
        let (offset, size) = window.unwrap_or((0, read(file.as_fd(), Field::Size).unwrap_or(0) as usize));
        if (fs::fstat(&file)?.st_size as u64) < HEADER + offset + size as u64 {
            fs::ftruncate(&file, HEADER + offset + size as u64)?;
        }
        Self::map(id, &file, offset, size)
    }

    fn map(id: u64, file: &OwnedFd, offset: u64, size: usize) -> io::Result<Self> {
        let window = (size > 0).then(|| Pages::of_file(file.as_fd(), HEADER + offset, size)).transpose()?;
        Ok(Self {
            id,
            header: Pages::of_file(file.as_fd(), 0, HEADER as usize)?,
            window: window.map(|pages| (pages, offset)),
            unwritten: Mutex::new(None),
        })
    }

    fn descriptor_of(id: u64) -> io::Result<OwnedFd> {
        let file = open_alive(id)?;
        if hold(&file)? { Ok(file) } else { Err(io::ErrorKind::NotFound.into()) }
    }

    /// A descriptor that keeps the segment alive wherever it is sent.
    pub fn descriptor(&self) -> io::Result<OwnedFd> {
        Self::descriptor_of(self.id)
    }

    /// The id and purpose of the segment that a caller's descriptor holds, if it holds one.
    pub fn identify(descriptor: i32) -> Option<(u64, u64)> {
        // SAFETY: it is only read from, and a number that is not open gives EBADF.
        let file = (descriptor >= 0).then(|| unsafe { BorrowedFd::borrow_raw(descriptor) })?;
        read(file, Field::Id).zip(read(file, Field::Purpose)).filter(|_| read(file, Field::Magic) == Some(MAGIC))
    }

    /// Lets the CPU see the window at `address`, which lies in `pages`.
    pub fn show(&self, pages: &Pages, address: usize, writable: bool) -> io::Result<()> {
        let (window, offset) = self.window.as_ref().ok_or(io::ErrorKind::InvalidInput)?;
        pages.show(address, window.size, self.descriptor()?.as_fd(), HEADER + offset, writable)
    }

    /// Where the simulated GPU finds the window.
    pub fn address(&self) -> usize {
        self.window.as_ref().map_or(0, |(pages, _)| pages.address)
    }

    pub fn size(&self) -> usize {
        self.window.as_ref().map_or(0, |(pages, _)| pages.size)
    }

    fn header(&self) -> &[AtomicU64] {
        // SAFETY: the header is mapped, page-aligned and touched only through atomics while `self` lives.
        unsafe {
            std::slice::from_raw_parts(std::ptr::with_exposed_provenance(self.header.address), self.header.size / 8)
        }
    }

    pub fn get(&self, field: Field) -> u64 {
        self.header()[field as usize].load(Ordering::SeqCst)
    }

    pub fn set(&self, field: Field, value: u64) {
        self.header()[field as usize].store(value, Ordering::SeqCst);
    }

    /// The rest of the header, as pairs of words.
    pub fn slots(&self) -> &[[AtomicU64; 2]] {
        self.header()[Field::First as usize..].as_chunks().0
    }

    pub fn device(&self) -> Option<usize> {
        (self.get(Field::Device) as usize).checked_sub(1)
    }
}

impl Drop for Segment {
    fn drop(&mut self) {
        self.window = None;
        self.header = Pages { address: 0, size: 0 };
        // Removes the file if that was the last hold.
        let _ = open_alive(self.id);
    }
}
