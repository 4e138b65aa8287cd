//! The library that `cushare trace` loads into an application.
//!
//! It knows no call. The front library, which stands in for libcuda, sends each one here with an entry that says what to
//! keep of it. It uses no crate, because `build.rs` compiles it with rustc alone.
#![expect(unsafe_code, reason = "stands between C functions and their callers")]

mod capture;
mod driver;
mod file;
#[path = "../src/format.rs"]
#[expect(dead_code, reason = "the program uses the rest")]
mod format;
mod system;

use std::cell::Cell;
use std::ffi::CStr;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use format::{entry, header, stopped};

/// `CUDA_ERROR_NOT_FOUND`.
const NOT_FOUND: u32 = 500;

/// A call's integer registers, and then its stack. No function of the driver takes more.
type Words = [usize; 18];

/// What the front library keeps for a symbol.
#[repr(transparent)]
struct Entry([AtomicU64; entry::WORDS]);

impl Entry {
    fn get(&self, at: usize) -> u64 {
        self.0[at].load(Relaxed)
    }

    fn has(&self, flag: u64) -> bool {
        self.get(entry::FLAGS) & flag != 0
    }

    #[cold]
    fn look_up(&self) -> u64 {
        // SAFETY: the name ends in a zero byte, and nothing writes to it.
        let name = unsafe { CStr::from_ptr(self.0[entry::NAME..].as_ptr().cast()) };
        let target = driver::symbol(name) as u64;
        self.0[entry::TARGET].store(target, Relaxed);
        guarded(|| file::set(header::ROWS + header::ROW * self.get(entry::SYMBOL) as usize, 1));
        target
    }
}

thread_local! {
    /// Set during a recorded call, so that the driver's calls to itself get no record.
    static INSIDE: Cell<bool> = const { Cell::new(false) };
}

/// Runs our own code. A fault in it ends the tracing, and the application sees no change to `errno`.
fn guarded<T>(work: impl FnOnce() -> T) -> Option<T> {
    let errno = system::errno();
    let result = catch_unwind(AssertUnwindSafe(work));
    system::set_errno(errno);
    result.inspect_err(|_| file::set(header::STOPPED, stopped::FAULT)).ok()
}

fn forward(entry: &Entry, words: &Words, call: impl FnOnce(usize) -> u32) -> u32 {
    let target = match entry.get(entry::TARGET) {
        0 => entry.look_up(),
        known => known,
    } as usize;
    if target == 0 {
        return NOT_FOUND;
    }
    if entry.get(entry::FLAGS) == 0 {
        let code = call(target);
        // In a forked child, the runtime gives up at its first query.
        if code == driver::NOT_INITIALIZED {
            guarded(|| file::note_spoilt(entry.get(entry::SYMBOL)));
        }
        return code;
    }
    if INSIDE.replace(true) {
        return call(target);
    }
    let begun = if entry.has(entry::RECORDED) { guarded(|| capture::begin(entry, words)).flatten() } else { None };
    let code = call(target);
    if let Some(begun) = begun {
        guarded(|| begun.finish(entry, words, code));
    }
    if code == 0 && entry.has(entry::GIVES_FUNCTIONS) {
        // SAFETY: `cuGetProcAddress` has written a function to where its second argument points.
        guarded(|| unsafe { driver::redirect(words[1] as *mut usize) });
    }
    INSIDE.set(false);
    code
}

macro_rules! entry_point {
    ($($word:ident)*; $($float:ident)*) => {
        /// Takes any call of the driver's. The caller cleans up, so to pass on more than it gave does no harm.
        ///
        /// # Safety
        /// Only the front library's stubs call this. They put their entry's address in the last floating-point register.
        #[unsafe(no_mangle)]
        pub unsafe extern "C-unwind" fn cushare_enter($($word: usize,)* $($float: f64,)* entry: f64) -> u32 {
            type Function = unsafe extern "C-unwind" fn($($word: usize,)* $($float: f64),*) -> u32;
            // SAFETY: the caller's.
            let entry = unsafe { &*(entry.to_bits() as *const Entry) };
            // SAFETY: the target is the function that the application meant to call, and gets the same arguments.
            let call = |target| unsafe { std::mem::transmute::<usize, Function>(target)($($word,)* $($float),*) };
            forward(entry, &[$($word),*], call)
        }
    };
}

entry_point!(a b c d e f g h i j k l m n o p q r; f0 f1 f2 f3 f4 f5 f6);

extern "C" fn load() {
    // The application's output is its own.
    std::panic::set_hook(Box::new(|_| {}));
    guarded(|| {
        let folder = system::folder_of(load as *const ())?;
        driver::find(&folder);
        file::open(folder.join(format::CALLS))
    });
}

extern "C" fn unload() {
    guarded(file::note_exit);
}

#[used]
#[unsafe(link_section = ".init_array")]
static LOAD: extern "C" fn() = load;

#[used]
#[unsafe(link_section = ".fini_array")]
static UNLOAD: extern "C" fn() = unload;
