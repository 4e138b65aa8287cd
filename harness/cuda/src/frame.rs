//! The machine words of one call, and the memory that they point to.
#![expect(unsafe_code, reason = "views words as bytes")]

use crate::abi::Blob;
use crate::{Args, BLOB, CType, Call, Layout, Param, Reading, Returned, Value, word_that_fills};

/// The least that a slot has, since an attribute that this release does not know may be of any small type.
const LEAST_BYTES: usize = 128;

/// Zeroed memory for one pointer parameter, at a fixed address.
#[derive(Debug)]
pub struct Slot(Vec<u64>);

impl Slot {
    pub fn new(size: usize) -> Self {
        Self(vec![0; size.max(LEAST_BYTES).div_ceil(8)])
    }

    pub fn of_struct(layout: &Layout, args: &Args) -> Self {
        let mut slot = Self::new(layout.size);
        for field in layout.fields {
            slot.put(field.offset, field.ctype, args.number(field.arg.name));
        }
        slot
    }

    /// It has room for `size` bytes, and starts with these.
    pub fn holding(bytes: &[u8], size: usize) -> Self {
        let mut slot = Self::new(size.max(bytes.len()));
        slot.bytes()[..bytes.len()].copy_from_slice(bytes);
        slot
    }

    pub fn filled(word: u32, size: usize) -> Option<Self> {
        let mut words = Vec::new();
        words.try_reserve_exact(size / 8 + 1).ok()?;
        words.resize(size / 8 + 1, u64::from(word) << 32 | u64::from(word));
        Some(Self(words))
    }

    pub fn address(&mut self) -> usize {
        self.0.as_mut_ptr().expose_provenance()
    }

    pub fn bytes(&mut self) -> &mut [u8] {
        // SAFETY: the same initialised memory, under a type with no invalid values and less alignment.
        unsafe { std::slice::from_raw_parts_mut(self.0.as_mut_ptr().cast(), self.0.len() * 8) }
    }

    pub fn put(&mut self, offset: usize, ctype: CType, number: i64) {
        self.bytes()[offset..][..ctype.size()].copy_from_slice(&number.to_le_bytes()[..ctype.size()]);
    }

    pub fn get(&mut self, offset: usize, ctype: CType) -> i64 {
        let mut bytes = [0; 8];
        bytes[..ctype.size()].copy_from_slice(&self.bytes()[offset..][..ctype.size()]);
        let number = i64::from_le_bytes(bytes);
        if ctype == CType::Int { (number as i32).into() } else { number }
    }
}

/// The machine words of one call, and the memory that they point to.
#[derive(Default)]
pub struct Frame {
    pub words: Vec<usize>,
    pub blob: Option<Blob>,
    kept: Vec<Slot>,
    outputs: Vec<(Param, Slot)>,
}

impl Frame {
    pub fn scalar(&mut self, number: i64, ctype: CType) {
        // Some compilers rely on the caller to extend a narrow argument.
        self.words.push(if ctype == CType::U8 { usize::from(number as u8) } else { number as usize });
        if ctype.size() > size_of::<usize>() {
            self.words.push((number >> 32) as usize);
        }
    }

    pub fn keep(&mut self, mut slot: Slot) -> usize {
        let address = slot.address();
        self.kept.push(slot);
        address
    }

    pub fn input(&mut self, slot: Slot) {
        let address = self.keep(slot);
        self.words.push(address);
    }

    pub fn output(&mut self, param: Param, mut slot: Slot) {
        let address = slot.address();
        match param {
            Param::Value(Reading::PointerAttributes) => self.input(Slot::holding(&address.to_le_bytes(), 0)),
            _ => self.words.push(address),
        }
        self.outputs.push((param, slot));
    }

    pub fn collect(self, args: &Args) -> Returned {
        let mut returned = Returned::default();
        for (param, mut slot) in self.outputs {
            match param {
                Param::Out(_, ctype) => returned.out = Some(Value::Number(slot.get(0, ctype))),
                Param::OutShareable if !Call::is_fabric(args) => {
                    returned.out = Some(Value::Number(slot.get(0, CType::Int)))
                }
                Param::OutShareable => returned.out = Some(Value::Bytes(slot.bytes()[..BLOB].to_vec())),
                Param::OutBlob(kind) => returned.out = Some(Value::Bytes(slot.bytes()[..kind.size()].to_vec())),
                Param::Exchange(_, ctype) => returned.value = Some(slot.get(0, ctype)),
                Param::Value(Reading::Milliseconds) => {
                    let milliseconds = f32::from_bits(slot.get(0, CType::UInt) as u32);
                    returned.value = Some((f64::from(milliseconds) * 1000.0).round() as i64);
                }
                Param::Value(reading) => {
                    let offset = reading.field(args).map_or(0, |field| field.offset);
                    returned.value = Some(slot.get(offset, reading.ctype(args)));
                }
                Param::Sink => {
                    let (words, _) = slot.bytes()[..args.number("size") as usize].as_chunks();
                    match word_that_fills(words.iter().copied().map(u32::from_le_bytes)) {
                        Ok(word) => returned.value = Some(word),
                        Err(remark) => returned.remark = Some(remark),
                    }
                }
                _ => {}
            }
        }
        returned.out = returned.out.or(returned.value.map(Value::Number));
        returned
    }
}
