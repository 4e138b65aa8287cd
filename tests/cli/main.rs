//! The `cushare` program, run as its users run it, on the simulator and on mock drivers.

mod basics;
mod comparing;
mod drivers;
mod folders;
mod kills;
mod support;
mod warm;
