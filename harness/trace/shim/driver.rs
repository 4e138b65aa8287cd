//! The real driver: its functions, and what the tracer asks it.

use std::ffi::CStr;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::format::{self, header, record};
use crate::{file, system};

pub const NOT_INITIALIZED: u32 = 3;
/// `cuda.h` gives this as the most that the driver keeps.
const LOG_BYTES: usize = 25_600;
const KEPT_BYTES: usize = 1024;

struct Driver {
    library: usize,
    front: PathBuf,
    current_context: usize,
    context_device: usize,
    log_position: usize,
    dump_log: usize,
}

/// Set while the library is loaded, so no fork can find it half made.
static DRIVER: OnceLock<Driver> = OnceLock::new();

pub fn find(folder: &Path) {
    let library = system::loaded(&folder.join(format::DRIVER));
    let function = |name| system::symbol(library, name);
    DRIVER.get_or_init(|| Driver {
        library,
        front: folder.join(format::FRONT),
        current_context: function(c"cuCtxGetCurrent"),
        context_device: function(c"cuCtxGetDevice"),
        log_position: function(c"cuLogsCurrent"),
        dump_log: function(c"cuLogsDumpToMemory"),
    });
}

pub fn symbol(name: &CStr) -> usize {
    DRIVER.get().map_or(0, |driver| system::symbol(driver.library, name))
}

/// Replaces a function of the driver's with the front library's stub for it.
///
/// # Safety
/// `function` is null, or can be read and written.
pub unsafe fn redirect(function: *mut usize) {
    // SAFETY: the caller's.
    let Some(function) = (unsafe { function.as_mut() }).filter(|function| **function != 0) else { return };
    let Some((name, driver)) = system::name_of(*function).zip(DRIVER.get()) else {
        file::add(header::NAMELESS, 1);
        return;
    };
    match system::symbol(system::loaded(&driver.front), name) {
        0 => {}
        stub => *function = stub,
    }
}

fn ask(pick: fn(&Driver) -> usize, [a, b, c]: [usize; 3]) -> Option<u32> {
    let function = DRIVER.get().map(pick).filter(|&function| function != 0)?;
    // SAFETY: each caller here passes what `cuda.h` declares. The only further parameter is flags, which must be 0.
    Some(unsafe {
        std::mem::transmute::<usize, extern "C" fn(usize, usize, usize, usize) -> u32>(function)(a, b, c, 0)
    })
}

/// The thread's context and its device.
pub fn context() -> (u64, u32) {
    let (mut context, mut device) = (0_usize, 0_u32);
    if ask(|driver| driver.current_context, [&raw mut context as usize, 0, 0]) == Some(NOT_INITIALIZED) {
        return (record::NOT_INITIALISED, 0);
    }
    if context != 0 {
        ask(|driver| driver.context_device, [&raw mut device as usize, 0, 0]);
    }
    (context as u64, device)
}

pub fn log_position() -> Option<u64> {
    let mut position = 0_u64;
    (ask(|driver| driver.log_position, [&raw mut position as usize, 0, 0])? == 0).then_some(position)
}

pub fn log_since(mut position: u64) -> Vec<u8> {
    let (mut text, mut size) = (vec![0_u8; LOG_BYTES], LOG_BYTES);
    let code =
        ask(|driver| driver.dump_log, [&raw mut position as usize, text.as_mut_ptr() as usize, &raw mut size as usize]);
    text.truncate(if code == Some(0) { size.min(KEPT_BYTES) } else { 0 });
    text
}
