//! What calls take and give.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The size in bytes of every opaque handle that travels between processes.
pub const BLOB: usize = 64;

/// An argument or a result.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value {
    Number(i64),
    Bytes(Vec<u8>),
    Text(String),
}

impl Value {
    pub fn number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }
}

/// The arguments of one call, by name, with every name looked up and every default filled in.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Args(pub BTreeMap<String, Value>);

impl Args {
    pub fn with(mut self, name: &str, number: i64) -> Self {
        self.0.insert(name.into(), Value::Number(number));
        self
    }

    /// Zero if it is absent.
    pub fn number(&self, name: &str) -> i64 {
        self.0.get(name).and_then(Value::number).unwrap_or(0)
    }

    /// All zeros, unless the argument holds a handle.
    pub fn blob(&self, name: &str) -> [u8; BLOB] {
        match self.0.get(name) {
            Some(Value::Bytes(bytes)) => bytes.as_slice().try_into().unwrap_or([0; BLOB]),
            _ => [0; BLOB],
        }
    }

    /// An object that is opaque bytes. Empty, unless the argument holds one.
    pub fn bytes(&self, name: &str) -> &[u8] {
        match self.0.get(name) {
            Some(Value::Bytes(bytes)) => bytes,
            _ => &[],
        }
    }

    pub fn text(&self, name: &str) -> &str {
        match self.0.get(name) {
            Some(Value::Text(text)) => text,
            _ => "",
        }
    }
}

/// The word that fills a range that was read, or a remark on where the range is mixed.
pub fn word_that_fills(words: impl IntoIterator<Item = u32>) -> Result<i64, String> {
    let mut words = words.into_iter().enumerate();
    let (_, first) = words.next().ok_or("nothing was read")?;
    match words.find(|&(_, word)| word != first) {
        None => Ok(first.into()),
        Some((at, other)) => Err(format!("the range is mixed: {first} at its start, {other} at byte {}", at * 4)),
    }
}
