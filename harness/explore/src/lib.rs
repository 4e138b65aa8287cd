//! Searches for programs on which two drivers differ, and shrinks them into scenarios.

mod cause;
mod finding;
mod generator;
mod mutation;
mod program;
mod recipes;
mod search;
mod shrink;
mod trial;
mod world;

pub use finding::Finding;
pub use generator::{Coverage, Generator};
pub use program::Program;
pub use search::{Event, Search, Summary};
