//! Page tables, and access to the memory behind them.
#![expect(unsafe_code, reason = "reads and writes simulated memory")]

use std::ptr;
use std::sync::atomic::AtomicU32;
use std::sync::{Arc, MutexGuard, PoisonError};

use crate::os::{Pages, Segment};

/// The granularity of allocations and mappings.
pub const CHUNK: usize = 2 << 20;
const LAZY_FROM: usize = 32 * CHUNK;

/// Addresses, and the memory that the GPU finds there.
#[derive(Debug)]
pub struct Mapping {
    pub base: usize,
    pub size: usize,
    /// `None` where the GPU uses the CPU's own memory.
    pub segment: Option<Arc<Segment>>,
    /// The addresses, unless they are the caller's.
    pub pages: Option<Arc<Pages>>,
}

/// Memory that an operation works on. It keeps the memory mapped until the operation is done.
#[derive(Debug, Clone, Default)]
pub struct Span(Vec<Part>);

/// Never crosses a chunk's end.
#[derive(Debug, Clone)]
struct Part {
    mapping: Arc<Mapping>,
    offset: usize,
    size: usize,
}

fn write_words(address: usize, size: usize, word: u32) {
    let (start, bytes) = (ptr::with_exposed_provenance_mut::<u8>(address), word.to_ne_bytes());
    // SAFETY: callers pass a range that a mapping covers. Other processes may write there too, as on a GPU.
    unsafe {
        if bytes.iter().all(|&byte| byte == bytes[0]) {
            return start.write_bytes(bytes[0], size);
        }
        (0..size / 4).for_each(|at| start.cast::<u32>().add(at).write_unaligned(word));
    }
}

impl Segment {
    fn lazily(&self) -> MutexGuard<'_, Option<Vec<Option<u32>>>> {
        self.unwritten.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// For a segment that was just made.
    pub fn defer_fills(self) -> Self {
        *self.lazily() = (self.size() >= LAZY_FROM).then(|| vec![None; self.size() / CHUNK]);
        self
    }

    /// Writes out every deferred fill, before another process or the CPU gets to look.
    pub fn expose(&self) {
        for (chunk, word) in self.lazily().take().into_iter().flatten().enumerate() {
            word.into_iter().for_each(|word| write_words(self.address() + chunk * CHUNK, CHUNK, word));
        }
    }
}

impl Part {
    /// Swaps the deferred fill of this part's chunk. `None` if fills are not deferred here.
    fn deferred(&self, change: impl FnOnce(Option<u32>) -> Option<u32>) -> Option<Option<u32>> {
        let mut chunks = self.mapping.segment.as_ref()?.lazily();
        let word = chunks.as_mut()?.get_mut(self.offset / CHUNK)?;
        Some(std::mem::replace(word, change(*word)))
    }

    fn uniform(&self) -> Option<u32> {
        self.deferred(|word| word).flatten().filter(|_| (self.offset | self.size).is_multiple_of(4))
    }

    /// Where its bytes really are.
    fn address(&self) -> usize {
        let Some(segment) = &self.mapping.segment else { return self.mapping.base + self.offset };
        if let Some(word) = self.deferred(|_| None).flatten() {
            write_words(segment.address() + self.offset / CHUNK * CHUNK, CHUNK, word);
        }
        segment.address() + self.offset
    }

    fn fill(&self, word: u32) {
        if self.size < CHUNK || self.deferred(|_| Some(word)).is_none() {
            write_words(self.address(), self.size, word);
        }
    }

    /// Takes the first bytes off.
    fn split(&mut self, size: usize) -> Self {
        let front = Self { size, ..self.clone() };
        (self.offset, self.size) = (self.offset + size, self.size - size);
        front
    }
}

impl Span {
    /// The CPU's memory, wherever it is. Touching it faults if the CPU would.
    pub fn of_host(address: usize, size: usize) -> Self {
        let mut span = Self::default();
        span.extend(&Arc::new(Mapping { base: address, size, segment: None, pages: None }), address, size);
        span
    }

    pub fn extend(&mut self, mapping: &Arc<Mapping>, address: usize, size: usize) {
        let mut rest = Part { mapping: mapping.clone(), offset: address - mapping.base, size };
        while rest.size > 0 {
            self.0.push(rest.split(rest.size.min(CHUNK - rest.offset % CHUNK)));
        }
    }

    /// A range that is not whole words must be filled with one byte, four times over.
    pub fn fill(&self, word: u32) {
        self.0.iter().for_each(|part| part.fill(word));
    }

    pub fn copy_from(&self, source: &Self) {
        let mut sources = source.0.iter().cloned();
        let mut from = sources.next();
        for mut to in self.0.iter().cloned() {
            while let Some(rest) = from.as_mut().filter(|_| to.size > 0) {
                let size = rest.size.min(to.size);
                let (piece, target) = (rest.split(size), to.split(size));
                match piece.uniform().filter(|_| target.offset.is_multiple_of(4)) {
                    Some(word) => target.fill(word),
                    // SAFETY: both ranges are covered by mappings, or are the caller's, who vouches for them.
                    None => unsafe {
                        ptr::copy::<u8>(
                            ptr::with_exposed_provenance(piece.address()),
                            ptr::with_exposed_provenance_mut(target.address()),
                            size,
                        )
                    },
                }
                if rest.size == 0 {
                    from = sources.next();
                }
            }
        }
    }

    /// How many words are not `word`.
    pub fn count_others(&self, word: u32) -> usize {
        let count = |part: &Part| match part.uniform() {
            Some(fill) => usize::from(fill != word) * part.size / 4,
            None => {
                let start = ptr::with_exposed_provenance::<u32>(part.address());
                // SAFETY: a mapping covers the part.
                (0..part.size / 4).filter(|&at| unsafe { start.add(at).read_unaligned() } != word).count()
            }
        };
        self.0.iter().map(count).sum()
    }

    /// The first word. The span must not be empty, and must start at a multiple of 4.
    pub fn word(&self) -> &AtomicU32 {
        // SAFETY: the word is aligned, and stays mapped while `self` holds its mapping.
        unsafe { AtomicU32::from_ptr(ptr::with_exposed_provenance_mut(self.0[0].address())) }
    }
}
