//! Makes the record of one call.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};

use crate::format::{Capture, FABRIC, Keep, NOT_OPEN, UNTAGGED, entry, header, record};
use crate::{Entry, Words, driver, file, system};

const MOST_BYTES: usize = 256;

/// A call that has its record, and has not returned.
pub struct Begun {
    process: u32,
    record: &'static [AtomicU64],
    log: Option<u64>,
}

fn captures(entry: &Entry) -> impl Iterator<Item = Capture> {
    (entry::CAPTURES..entry::NAME).map_while(|at| Capture::unpack(entry.get(at)))
}

pub fn begin(entry: &Entry, words: &Words) -> Option<Begun> {
    let process = file::process()?;
    if entry.has(entry::LOOKS_FOR_ENDS) {
        file::look_for_ends();
    }
    let (context, device) = driver::context();
    let length = record::CAPTURED + captures(entry).map(Capture::words).sum::<usize>();
    let (_, record) = file::reserve(entry.get(entry::SYMBOL) as u16, process, length)?;
    record[record::THREAD].store(u64::from(system::thread_id()) | u64::from(device) << 32, Relaxed);
    record[record::CONTEXT].store(context, Relaxed);
    let begun = Begun { process, record, log: driver::log_position() };
    begun.fill(entry, words, before);
    Some(begun)
}

impl Begun {
    pub fn finish(self, entry: &Entry, words: &Words, code: u32) {
        let mut log = None;
        if code == 0 {
            self.fill(entry, words, after);
        } else if let Some(position) = self.log {
            let text: Vec<u64> = driver::log_since(position).chunks(8).map(word_of).collect();
            log = file::append(record::LOG, self.process, &text);
        }
        self.record[record::RESULT].store(u64::from(code) | (log.unwrap_or(1) as u64) << 32, SeqCst);
    }

    fn fill(&self, entry: &Entry, words: &Words, keep: fn(Capture, &[usize], &[AtomicU64])) {
        let mut room = &self.record[record::CAPTURED..];
        for capture in captures(entry) {
            let (own, rest) = room.split_at(capture.words());
            if capture.only_if.is_none_or(|(word, fabric)| (words[usize::from(word)] as u32 == FABRIC) == fabric) {
                keep(capture, &words[capture.word.into()..], own);
            }
            room = rest;
        }
    }
}

fn before(capture: Capture, words: &[usize], room: &[AtomicU64]) {
    let bytes = usize::from(capture.bytes);
    match capture.keep {
        Keep::Words => store(room, words.iter().map(|&word| word as u64)),
        Keep::Read => {
            let content = &mut [0; MOST_BYTES][..bytes];
            if system::read(words[0], content) {
                store(room, [1].into_iter().chain(content.chunks(8).map(word_of)));
            }
        }
        Keep::Written => store(room, [u64::from(words[0] != 0)]),
        Keep::Descriptor => store(room, [tag_of(words[0] as i32)]),
        Keep::DescriptorInside => {
            let mut fd = [0; 4];
            let is_there = words[0] != 0 && system::read(words[0].wrapping_add(bytes), &mut fd);
            store(room, [if is_there { tag_of(i32::from_le_bytes(fd)) } else { NOT_OPEN }]);
        }
        Keep::NewDescriptor => {}
    }
}

fn after(capture: Capture, words: &[usize], room: &[AtomicU64]) {
    if words[0] == 0 {
        return;
    }
    match capture.keep {
        Keep::Written => {
            // SAFETY: the call succeeded, so the driver has written these bytes.
            let content = unsafe { std::slice::from_raw_parts(words[0] as *const u8, capture.bytes.into()) };
            store(&room[1..], content.chunks(8).map(word_of));
        }
        // SAFETY: the same.
        Keep::NewDescriptor => store(room, [new_tag(unsafe { (words[0] as *const i32).read_unaligned() })]),
        _ => {}
    }
}

fn store(room: &[AtomicU64], values: impl IntoIterator<Item = u64>) {
    for (word, value) in room.iter().zip(values) {
        word.store(value, Relaxed);
    }
}

fn word_of(bytes: &[u8]) -> u64 {
    let mut word = [0; 8];
    word[..bytes.len()].copy_from_slice(bytes);
    u64::from_le_bytes(word)
}

/// All of the driver's descriptors are the same device file. The byte that each has locked tells them apart.
fn new_tag(fd: i32) -> u64 {
    match tag_of(fd) {
        UNTAGGED => Some(file::add(header::NEXT_TAG, 1)).filter(|&tag| system::lock(fd, tag)).unwrap_or(UNTAGGED),
        tag => tag,
    }
}

fn tag_of(fd: i32) -> u64 {
    /// The tags start above this, where no program has reason to lock.
    const LEAST_TAG: u64 = 1 << 60;
    if !system::is_open(fd) {
        return NOT_OPEN;
    }
    // Such as `lock: 1: OFDLCK ADVISORY READ -1 00:05:912 1152921504606846976 1152921504606846976`.
    let info = std::fs::read_to_string(format!("/proc/self/fdinfo/{fd}")).unwrap_or_default();
    let locks = info.lines().filter(|line| line.starts_with("lock:"));
    let mut ends = locks.filter_map(|line| line.split_whitespace().last()?.parse().ok());
    ends.find(|&byte| byte >= LEAST_TAG).unwrap_or(UNTAGGED)
}
