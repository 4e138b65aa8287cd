//! Runs one cell on its actors, and says what was observed.

mod cast;
mod cell;
mod driver;
mod health;
mod host;
mod ledger;
mod leftovers;
mod link;
mod perform;
mod pool;
mod probe;
mod process;
mod stop;

pub use cell::{Options, Provision};
pub use driver::{Driver, Library};
pub use host::Host;
pub use probe::Probe;
pub use process::without_folders;
pub use stop::Cancelled;
