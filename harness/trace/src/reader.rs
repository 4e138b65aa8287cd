//! Reads the file of calls, a record at a time.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::os::unix::fs::FileExt;
use std::path::Path;

use crate::format::{header, record};
use crate::signature::Symbol;

pub const MAGIC: u64 = u64::from_le_bytes(*b"cushare1");

/// Places in the header that only the program uses.
pub mod own {
    pub const SYMBOLS: usize = 8;
    /// Tells whether this release would have kept the same of each call.
    pub const SIGNATURES: usize = 9;
    pub const USER: usize = 10;
    pub const SHM: usize = 11;
    /// libcuda's version, as text.
    pub const DRIVER: usize = 16;
}

pub struct Trace {
    file: File,
    pub header: Vec<u64>,
    pub symbols: Vec<Symbol>,
    pub was_called: Vec<bool>,
}

pub struct Record<'a> {
    pub kind: u16,
    pub process: u32,
    /// All of it, with the first word.
    pub words: &'a [u64],
}

pub fn digest(symbols: &[Symbol]) -> u64 {
    let captures = symbols.iter().flat_map(|symbol| &symbol.signature).flat_map(|signature| &signature.captures);
    captures.fold(0, |mixed: u64, (_, capture)| mixed.wrapping_mul(8191).wrapping_add(capture.pack()))
}

pub fn bytes_of(words: &[u64]) -> impl Iterator<Item = u8> {
    words.iter().flat_map(|word| word.to_le_bytes())
}

pub fn text_of(words: &[u64]) -> String {
    String::from_utf8_lossy(&bytes_of(words).take_while(|&byte| byte != 0).collect::<Vec<_>>()).into()
}

fn words_at(file: &File, start: usize, count: usize) -> io::Result<Vec<u64>> {
    let mut bytes = vec![0; count * 8];
    file.read_exact_at(&mut bytes, start as u64 * 8)?;
    Ok(bytes.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect())
}

impl Trace {
    pub fn open(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        let foreign = || io::Error::other("it is not a whole trace from this release of cushare");
        let header = words_at(&file, 0, header::ROWS).map_err(|_| foreign())?;
        if header[0] != MAGIC || header[own::SYMBOLS] > record::SPOILT.into() {
            return Err(foreign());
        }
        let rows = words_at(&file, header::ROWS, header[own::SYMBOLS] as usize * header::ROW).map_err(|_| foreign())?;
        let symbols: Vec<Symbol> = rows.chunks(header::ROW).map(|row| Symbol::new(&text_of(&row[1..]))).collect();
        if digest(&symbols) != header[own::SIGNATURES] {
            return Err(foreign());
        }
        Ok(Self { file, header, symbols, was_called: rows.chunks(header::ROW).map(|row| row[0] != 0).collect() })
    }

    /// What the driver said, in the record at this place.
    pub fn log(&self, at: usize) -> Option<String> {
        let length = words_at(&self.file, at, 1).ok()?[0] as u16;
        cushare_cuda::log_messages(&text_of(words_at(&self.file, at, length.into()).ok()?.get(1..)?))
    }

    /// A file that is cut short gives the records that are whole.
    pub fn for_each(&self, mut visit: impl FnMut(Record<'_>)) -> io::Result<()> {
        let start = (header::ROWS + self.symbols.len() * header::ROW) as u64;
        let end = self.header[header::CURSOR].min(self.file.metadata()?.len() / 8);
        io::Seek::seek(&mut &self.file, io::SeekFrom::Start(start * 8))?;
        let mut input = BufReader::with_capacity(1 << 16, &self.file);
        let mut next = || {
            let mut bytes = [0; 8];
            input.read_exact(&mut bytes).map(|()| u64::from_le_bytes(bytes))
        };
        let (mut at, mut words) = (start, Vec::new());
        while at < end {
            let first = next()?;
            // A process that dies as it takes room leaves zeros.
            let length = u64::from(first as u16).max(1);
            at += length;
            if first == 0 || at > end {
                continue;
            }
            words.clear();
            words.push(first);
            for _ in 1..length {
                words.push(next()?);
            }
            visit(Record { kind: (first >> 16) as u16, process: (first >> 32) as u32, words: &words });
        }
        Ok(())
    }
}
