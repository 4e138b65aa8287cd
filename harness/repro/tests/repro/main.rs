//! C reproducers: written, compiled and run.

mod build;
mod refusals;
mod running;
mod suite;
mod text;
