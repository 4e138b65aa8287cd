//! nextest, embedded. Nothing outside this module knows of it.
//!
//! To nextest this program is a test binary, and each cell is one test. A cell's test process is only a ticket: it
//! asks the run to conduct the cell and exits with the verdict. So nextest schedules, filters, retries and handles
//! signals, while plans, warm actors and results stay in one process.

mod nextest;
mod ticket;

pub use nextest::{Job, Schedule, execute, select};
pub use ticket::serve_as_test;
