//! The reports, through their public functions.

mod browser;
mod junit;
mod markdown;
mod page;
mod sample;
mod terminal;
