//! Runs cushare's scenarios from a project's own tests.
//!
//! Depend on it with `default-features = false`, which leaves out the program and nextest. Then one test for each file is:
//!
//! ```no_run
//! #[rstest::rstest]
//! fn sharing(#[files("examples/*.toml")] scenario: std::path::PathBuf) {
//!     cushare::check(scenario);
//! }
//! ```
//!
//! The test program starts copies of itself as the actors, so nothing has to be installed.

mod actor;
mod runner;
mod suite;

use std::path::Path;

pub use cushare_record::{Cell, Run, Verdict};
pub use runner::{Error, Runner};
#[doc(hidden)]
pub use suite::embedded;

/// [`Runner::check`], on the driver that `CUSHARE_DRIVER` names, or else on the installed one.
#[track_caller]
pub fn check(scenarios: impl AsRef<Path>) {
    let named = std::env::var_os("CUSHARE_DRIVER");
    Runner::on(named.as_deref().map_or("system".into(), |name| name.to_string_lossy())).check(scenarios);
}
