//! Turns a cell into a standalone C program, for a bug report.

mod call;
mod cast;
mod check;
mod heading;
mod names;
mod program;
mod steps;
mod template;
mod text;
mod vocabulary;

pub use program::{Inexpressible, reproducer};
