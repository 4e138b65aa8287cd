//! How often programs do what costs most. The kernel driver does these things for one process at a time, so they
//! bound the whole search. docs/explore.md has the measurements.

/// One program in this many may spoil a process: by a fork, a likely crash, or a call that breaks its later pools. A new
/// process costs as much as 25 other programs, so these things come together.
pub const SPOILING_PROGRAM: u32 = 150;

/// One pool in this many is on the host. Its first allocation pins 32 MiB, which costs as much as three other programs.
pub const HOST_POOL: u32 = 8;

/// One VMM allocation in this many is on the host, where it takes eight times as long to make and to export.
pub const HOST_ALLOCATION: u32 = 4;
