//! `doctor`: what sharing works here, and what to do about the rest.

mod command;
mod findings;
mod grid;
mod host;

pub use command::doctor;
