//! Everything that is printed for people.

mod cell;
mod output;
mod progress;
mod snippet;
mod summary;

pub use output::{print, print_json, report_failure, say};
pub use progress::Progress;
pub use summary::{environments, only_simulated, summary};
