//! The loader, from a file's bytes to plans or problems.

mod bad_input;
mod conditions;
mod expectations;
mod limits;
mod properties;
mod saved_files;
mod support;
mod syntax;
