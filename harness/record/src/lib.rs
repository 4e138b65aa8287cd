//! The run file, and pure functions over it.

mod cell;
mod columns;
mod command;
mod diff;
mod environment;
mod file;
mod merge;
mod outcome;
mod printable;
mod run;
mod schema;
mod verdict;

pub use cell::{Actor, Cell, Metric, Mode, Step, Support};
pub use columns::{Column, columns};
pub use command::shell_quote;
pub use diff::{
    Change, ChangeKind, Comparison, DEFAULT_FAIL_ON, Diff, DiffError, Observed, StepChange, UnknownKind, Untested,
    counterpart, diff, diff_counterparts, diff_within, software,
};
pub use file::ReadError;
pub use merge::{Merged, merge};
pub use outcome::{Basis, Expected, Outcome, ValueRange};
pub use printable::printable;
pub use run::{CellKey, Environment, FORMAT, Run, Tally, Unusable};
pub use schema::schema;
pub use verdict::Verdict;
