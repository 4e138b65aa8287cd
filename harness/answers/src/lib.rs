//! What has been measured and is built in, and the way from an error to its causes.
//!
//! This crate serves the `cushare` program, and its interface can change in any release.

mod answers;
mod catalogue;
mod cause;
mod log;
mod measured;
mod measurement;
mod numbers;
mod question;

pub use answers::{Answers, for_the_page};
pub use cause::Cause;
pub use measured::Measured;
pub use measurement::{Measurement, two_sides};
pub use question::Question;

/// The built-in scenarios.
pub fn suite(embedded: &cushare_scenario::Embedded) -> Vec<cushare_scenario::Plan> {
    cushare_scenario::Suite { embedded, roots: &[] }.load(&[]).unwrap_or_default()
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
