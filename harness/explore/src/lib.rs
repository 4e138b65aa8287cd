//! Searches for programs on which two drivers differ, or one goes wrong, and shrinks them into scenarios.

mod cause;
mod finding;
mod generator;
mod hunt;
mod mutation;
mod odds;
mod program;
mod quota;
mod recipes;
mod search;
mod shrink;
mod trial;
mod world;

pub use finding::Finding;
pub use generator::{Coverage, Generator};
pub use hunt::Hunt;
pub use program::Program;
pub use search::{Event, Search, Summary};
