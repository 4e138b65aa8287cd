//! Lets calls in several threads and processes start together, with no message between them.
#![expect(unsafe_code, reason = "maps a counter that other processes share")]

use std::cell::RefCell;
use std::io;
use std::os::fd::OwnedFd;
use std::ptr::{self, NonNull};
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};
use std::time::{Duration, Instant};

use rustix::mm::{self, MapFlags, ProtFlags};

/// After this long it lets other threads have the core, since one of them may be what it waits for.
const SPIN: Duration = Duration::from_micros(200);
/// A party that has died, or has no step to take, never comes.
const PATIENCE: Duration = Duration::from_millis(250);
const BYTES: usize = size_of::<AtomicU32>();

struct Barrier {
    arrived: NonNull<AtomicU32>,
    parties: u32,
}

thread_local! {
    static NEXT: RefCell<Option<Barrier>> = const { RefCell::new(None) };
}

/// Makes this thread's next call wait for the others. `counter` is a file of four bytes.
pub fn arm(counter: &OwnedFd, parties: u32) -> io::Result<()> {
    let access = ProtFlags::READ | ProtFlags::WRITE;
    // SAFETY: a new mapping replaces nothing.
    let address = unsafe { mm::mmap(ptr::null_mut(), BYTES, access, MapFlags::SHARED, counter, 0) }?;
    NEXT.set(NonNull::new(address.cast()).map(|arrived| Barrier { arrived, parties }));
    Ok(())
}

/// Keep what this returns until the call is over: dropping it is a system call.
pub fn wait() -> Option<impl Sized> {
    let barrier = NEXT.take()?;
    // SAFETY: it is mapped until `barrier` is dropped, and every party uses it only as an atomic.
    let arrived = unsafe { barrier.arrived.as_ref() };
    let started = Instant::now();
    arrived.fetch_add(1, SeqCst);
    while arrived.load(SeqCst) < barrier.parties {
        match started.elapsed() {
            waited if waited > PATIENCE => break,
            waited if waited > SPIN => std::thread::yield_now(),
            _ => std::hint::spin_loop(),
        }
    }
    Some(barrier)
}

impl Drop for Barrier {
    fn drop(&mut self) {
        // SAFETY: `arm` mapped it, and no reference outlives `wait`.
        let _ = unsafe { mm::munmap(self.arrived.as_ptr().cast(), BYTES) };
    }
}
