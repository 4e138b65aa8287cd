//! What a scenario may ask for. Each limit is well above real use, and past it a file is refused at once.

use std::time::Duration;

pub const FILE_BYTES: u64 = 1 << 20;
pub const NESTING: usize = 16;
/// Of tables and lists.
pub const TOML_NESTING: usize = 100;
pub const CELLS_PER_SCENARIO: usize = 10_000;
pub const CELLS: usize = 100_000;
pub const ACTORS: usize = 32;
pub const STEPS: usize = 2_000;
/// Steps in all the cells that are loaded.
pub const ALL_STEPS: usize = 2_000_000;
/// Steps in one cell, counting repeats.
pub const ROUNDS: i64 = 1_000_000;
/// Runs of one cell that has `trials`.
pub const TRIALS: i64 = 1_000;
/// One value of an axis or a parameter, in bytes. Values can be built from others, so they could grow without end.
pub const VALUE_BYTES: usize = 4096;
/// A scenario's text, with only the longest value of each axis, times its cells.
pub const EXPANDED_BYTES: usize = 64 << 20;
pub const TIMEOUT: Duration = Duration::from_secs(600);
pub const DEVICE_BYTES: i64 = 4 << 30;
pub const MANAGED_BYTES: i64 = 64 << 20;
pub const HOST_BYTES: i64 = 4 << 30;
pub const COPY_BYTES: i64 = 1 << 30;
pub const BLOCKS: i64 = 1024;
