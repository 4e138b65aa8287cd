//! Joins shards, drivers and nodes into one run.

mod group;
mod join;
mod names;
mod results;
mod shards;

pub use join::{Merged, merge};
