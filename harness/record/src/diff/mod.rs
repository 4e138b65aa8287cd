//! What changed between two runs, or between the environments of one.

mod change;
mod compare;
mod kind;
mod pair;
mod result;
mod warnings;

pub use change::{Change, Observed, StepChange};
pub use compare::{diff, diff_counterparts, diff_within};
pub use kind::{ChangeKind, DEFAULT_FAIL_ON, UnknownKind};
pub use pair::{DiffError, counterpart};
pub use result::{Comparison, Diff, Untested};
