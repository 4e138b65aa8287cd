//! `trace`.

mod application;
mod command;
mod diagnosis;
mod driver;

pub use command::trace;
