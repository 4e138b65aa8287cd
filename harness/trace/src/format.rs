//! What `cushare trace` and the library inside the application agree on. Everything is in words of 64 bits.
//!
//! The file of calls is a header, a row for each symbol, and then records. Every process maps it and takes room for a
//! record before it makes the call, so the file has one order for them all and is whole whenever they die.

/// The names in the folder that is put first on the library path.
pub const FRONT: &str = "libcuda.so.1";
pub const DRIVER: &str = "libcuda-traced.so";
pub const CALLS: &str = "calls";

/// Places in the header.
pub mod header {
    /// The first word that no record has taken.
    pub const CURSOR: usize = 1;
    /// 0, or why nothing more is recorded.
    pub const STOPPED: usize = 2;
    /// How many processes have taken a number. They start at 1.
    pub const PROCESSES: usize = 3;
    /// The tag for the next descriptor that is exported.
    pub const NEXT_TAG: usize = 4;
    /// How many functions `cuGetProcAddress` gave that have no symbol.
    pub const NAMELESS: usize = 5;
    /// For each of the first processes, 1 while it is watched and not known to have ended.
    pub const WATCHED: usize = 32;
    pub const MOST_WATCHED: usize = 992;
    /// A symbol's row is a word that is set once it has been called, and its name.
    pub const ROWS: usize = WATCHED + MOST_WATCHED;
    pub const ROW: usize = 1 + super::NAME_WORDS;
}

pub const NAME_WORDS: usize = 11;

/// Values of [`header::STOPPED`].
pub mod stopped {
    pub const FULL: u64 = 1;
    pub const FAULT: u64 = 2;
    pub const FINISHED: u64 = 3;
}

/// Places in the entry that the front library keeps for each symbol.
pub mod entry {
    /// The driver's function, once it has been looked up.
    pub const TARGET: usize = 0;
    pub const SYMBOL: usize = 1;
    pub const FLAGS: usize = 2;
    /// [`super::Capture`]s, up to a zero.
    pub const CAPTURES: usize = 3;
    pub const NAME: usize = 13;
    pub const WORDS: usize = NAME + super::NAME_WORDS;

    /// Each call gets a record. Otherwise the symbol is only marked as called.
    pub const RECORDED: u64 = 1;
    /// Its result can depend on whether another process still lives.
    pub const LOOKS_FOR_ENDS: u64 = 2;
    pub const GIVES_FUNCTIONS: u64 = 4;
}

/// A record's first word is its length, its kind and its process, in 16, 16 and 32 bits. A call's kind is its symbol.
pub mod record {
    /// Then the process's id, the number of the one that it was forked from, its user, and its `/dev/shm`.
    pub const STARTED: u16 = 0xFFFF;
    /// It ran its exit handlers.
    pub const EXITED: u16 = 0xFFFE;
    /// Another process found that it has gone.
    pub const GONE: u16 = 0xFFFD;
    /// Then the driver's text.
    pub const LOG: u16 = 0xFFFC;
    /// A forked child was told that CUDA is not initialised. Then the symbol, whose calls have no record of their own.
    pub const SPOILT: u16 = 0xFFFB;

    /// The thread in the low half, and the device of its context in the high half.
    pub const THREAD: usize = 1;
    /// The current context, or [`NOT_INITIALISED`].
    pub const CONTEXT: usize = 2;
    /// 0 until the call returns. Then its code in the low half, and in the high half 1 or the place of its log.
    pub const RESULT: usize = 3;
    pub const CAPTURED: usize = 4;

    pub const NOT_INITIALISED: u64 = u64::MAX;
}

/// `CU_MEM_HANDLE_TYPE_FABRIC`.
pub const FABRIC: u32 = 8;

/// What stands for a descriptor that has no tag.
pub const UNTAGGED: u64 = 0;
pub const NOT_OPEN: u64 = u64::MAX;

/// What to keep of an argument.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    /// The argument, and as many after it as make `bytes`.
    Words = 1,
    /// 1 and the bytes that it points to, or zeros if it points to nothing.
    Read,
    /// 1 unless it is null, and the bytes that a call which succeeded wrote there.
    Written,
    /// The tag of the descriptor that it is.
    Descriptor,
    /// The tag of the descriptor at the offset `bytes` from where it points.
    DescriptorInside,
    /// A new tag, for the descriptor that a call which succeeded wrote there.
    NewDescriptor,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Capture {
    pub keep: Keep,
    /// Which machine word of the call.
    pub word: u8,
    pub bytes: u16,
    /// The word that is a handle type, and whether that has to be the fabric type or any other.
    pub only_if: Option<(u8, bool)>,
}

impl Capture {
    /// How much of a record it takes.
    pub fn words(self) -> usize {
        let content = usize::from(self.bytes).div_ceil(8);
        match self.keep {
            Keep::Words => content,
            Keep::Read | Keep::Written => 1 + content,
            Keep::Descriptor | Keep::DescriptorInside | Keep::NewDescriptor => 1,
        }
    }

    pub fn pack(self) -> u64 {
        let (word, condition) = self.only_if.map_or((0, 0), |(word, fabric)| (word, 1 + u8::from(fabric)));
        let [low, high] = self.bytes.to_le_bytes();
        u64::from_le_bytes([self.keep as u8, self.word, low, high, word, condition, 0, 0])
    }

    pub fn unpack(packed: u64) -> Option<Self> {
        use Keep::*;
        let [keep, word, low, high, other, condition, ..] = packed.to_le_bytes();
        let all = [Words, Read, Written, Descriptor, DescriptorInside, NewDescriptor];
        Some(Self {
            keep: all.into_iter().find(|&one| one as u8 == keep)?,
            word,
            bytes: u16::from_le_bytes([low, high]),
            only_if: (condition != 0).then_some((other, condition == 2)),
        })
    }
}
