//! What changed between two runs, or between the environments of one.

mod change;
mod compare;
mod fleet;
mod kind;
mod pair;
mod result;
mod verdicts;
mod warnings;

pub use change::{Change, Direction, Observed, StepChange};
pub use compare::{diff, diff_counterparts, diff_within};
pub(crate) use fleet::has_several_nodes;
pub use kind::{ChangeKind, DEFAULT_FAIL_ON, UnknownKind};
pub use pair::{DiffError, counterpart, counterparts};
pub use result::{Comparison, Diff, Member, Untested};
pub use verdicts::{SoftwareStanding, SoftwareVerdict};
