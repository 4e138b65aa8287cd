//! The built-in kernels.

/// Their source, for the driver to compile. It ends in a NUL byte.
pub const PTX: &str = concat!(include_str!("kernels.ptx"), "\0");

/// A built-in kernel.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kernel {
    AtomicAdd,
    RacyAdd,
    LockedAdd,
    DelayedStore,
    Fill,
    Verify,
    Hold,
}

impl Kernel {
    pub const ALL: [Self; 6] =
        [Self::AtomicAdd, Self::RacyAdd, Self::LockedAdd, Self::DelayedStore, Self::Fill, Self::Verify];

    /// Every kernel in [`PTX`]. [`Self::ALL`] is the first six, and keeps its length.
    pub const BUILT_IN: &[Self] =
        &[Self::AtomicAdd, Self::RacyAdd, Self::LockedAdd, Self::DelayedStore, Self::Fill, Self::Verify, Self::Hold];

    pub fn from_index(index: i64) -> Option<Self> {
        Self::BUILT_IN.get(usize::try_from(index).ok()?).copied()
    }

    /// In scenarios and in the PTX.
    pub fn name(self) -> &'static str {
        match self {
            Self::AtomicAdd => "atomic_add",
            Self::RacyAdd => "racy_add",
            Self::LockedAdd => "locked_add",
            Self::DelayedStore => "delayed_store",
            Self::Fill => "fill",
            Self::Verify => "verify",
            Self::Hold => "hold",
        }
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::AtomicAdd => {
                "Each block adds `value` to the word at `ptr`, `count` times, with a system-scope atomic."
            }
            Self::RacyAdd => "The same with a plain load and store, so updates can be lost.",
            Self::LockedAdd => "The same plain add, under a spin lock in the word at `ptr + 4`, which must start as 0.",
            Self::DelayedStore => "Waits `ms` milliseconds, then stores `value` at `ptr`.",
            Self::Fill => "Stores `value` in every word of the `size` bytes at `ptr`.",
            Self::Verify => {
                "Adds to the word at `dst` the number of words in the `size` bytes at `ptr` that are not `value`."
            }
            Self::Hold => "Runs until the word at `ptr` is `value`, or for `ms` milliseconds.",
        }
    }

    /// Threads to a block.
    pub fn threads(self) -> u32 {
        match self {
            Self::Fill | Self::Verify => 256,
            _ => 1,
        }
    }
}
