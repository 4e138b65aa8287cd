//! The record crate, through its public functions.

mod build;
mod diff;
mod format;
mod merge;
mod pairing;
mod properties;
