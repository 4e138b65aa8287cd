//! The `cushare` program, run as its users run it, on the simulator and on mock drivers.

mod attempts;
mod basics;
mod comparing;
mod damage;
mod drivers;
mod environment;
mod evidence;
mod folders;
mod hosts;
mod kills;
mod layers;
mod released;
mod resuming;
mod support;
mod trials;
mod warm;
