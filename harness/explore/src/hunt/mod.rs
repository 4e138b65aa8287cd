//! The search with one driver: it takes legal steps in unusual orders and at once, and looks for what must not happen.

mod claims;
mod episodes;
mod finding;
mod needs;
mod rig;
mod schedule;
mod search;
mod shrink;
mod story;

pub use search::Hunt;
