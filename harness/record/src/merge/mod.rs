//! Joins shards, drivers and nodes into one run.

mod group;
mod join;
mod names;
mod results;
mod shards;

pub(crate) use join::{CONFLICT, DOUBT};
pub use join::{Merged, merge};
