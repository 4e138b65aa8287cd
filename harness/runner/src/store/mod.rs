//! Runs on disk.

mod folder;
mod journal;
mod recorder;

pub use folder::{Folder, read_run, read_stored, replace};
pub use journal::{Orders, saved_orders};
pub use recorder::Recorder;
