//! What it takes to start an actor and wait for it.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use cushare_cuda::Resolve;

/// The part of a host that processes and links need.
#[derive(Debug, Clone, Copy)]
pub struct Launcher<'a> {
    pub program: &'a Path,
    pub actor32: Option<&'a Path>,
    /// Where the simulated GPU keeps its memory.
    pub sim_folder: &'a Path,
    pub start_timeout: Duration,
    pub resolve: Resolve,
    pub cancel: &'a AtomicBool,
}

impl Launcher<'_> {
    pub fn is_cancelled(&self) -> bool {
        self.cancel.load(Ordering::Relaxed)
    }
}
