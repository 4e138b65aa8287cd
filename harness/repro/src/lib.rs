//! Turns a cell into a standalone C program, for a bug report.

mod actors;
mod call;
mod check;
mod heading;
mod names;
mod program;
mod steps;
mod template;
mod text;
mod types;
mod vocabulary;

pub use program::{Inexpressible, reproducer};
