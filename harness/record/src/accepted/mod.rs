//! Changes that someone has reviewed, and that no longer fail.

mod apply;
mod entry;
mod propose;

pub use apply::{Acceptance, STALE, stale_note};
pub use entry::{AcceptedChange, Danger, Reach};
pub use propose::{Proposal, propose};
