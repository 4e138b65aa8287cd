//! The run file, and pure functions over it.

mod cell;
mod file;
mod outcome;
mod run;
mod verdict;

pub use cell::{Actor, Cell, Metric, Mode, Step, Support};
pub use file::ReadError;
pub use outcome::{Basis, Expected, Outcome, ValueRange};
pub use run::{CellKey, Environment, FORMAT, Run, Tally, Unusable};
pub use verdict::Verdict;
