//! From an error to its measured causes.
//!
//! This crate serves the `cushare` program, and its interface can change in any release.

mod answers;
mod cause;
mod measured;
mod messages;
mod question;

pub use answers::Answers;
pub use cause::Cause;
pub use measured::Measured;
pub use question::Question;
