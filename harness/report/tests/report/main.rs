//! The reports, through their public functions.

mod browser;
mod fleet;
mod junit;
mod markdown;
mod page;
mod sample;
mod terminal;
