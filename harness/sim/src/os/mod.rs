//! The kernel's side of the simulated driver: shared memory, and what keeps it alive.

mod pages;
mod segment;
mod shortage;
mod unmodelled;

pub use pages::Pages;
pub use segment::{Field, Purpose, Segment, folder, held_on};
pub use shortage::{note_shortage, take_shortage};
pub use unmodelled::{take_unmodelled, unmodelled};
