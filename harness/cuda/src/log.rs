//! The driver's own explanation of a failure, from `cuLogs*` (CUDA 12.9).

use crate::frame::Slot;
use crate::{CType, Invoker};

/// `cuda.h` gives this as the most that the driver keeps.
const LOG_BYTES: usize = 25_600;
const MOST_LINES: usize = 8;

/// A place in the log.
pub struct Position(Slot);

impl Position {
    /// `None` if the driver keeps no log.
    pub fn now(invoker: &Invoker) -> Option<Self> {
        let mut iterator = Slot::new(0);
        invoker.helper("cuLogsCurrent", &[iterator.address(), 0]).ok()?;
        Some(Self(iterator))
    }

    /// What has been logged since.
    pub fn since(mut self, invoker: &Invoker) -> Option<String> {
        let (mut text, mut size) = (Slot::new(LOG_BYTES), Slot::holding(&LOG_BYTES.to_le_bytes(), 0));
        invoker.helper("cuLogsDumpToMemory", &[self.0.address(), text.address(), size.address(), 0]).ok()?;
        let written = (size.get(0, CType::Size) as usize).min(LOG_BYTES);
        let text = text.bytes()[..written].split(|&byte| byte == 0).next()?;
        messages(&String::from_utf8_lossy(text))
    }
}

/// The lines without the bracketed time, thread and level that start each.
pub fn messages(log: &str) -> Option<String> {
    let mut lines: Vec<&str> = Vec::new();
    for mut line in log.lines().map(str::trim) {
        while let Some((_, rest)) = line.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            line = rest.trim_start();
        }
        if !line.is_empty() && !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines.truncate(MOST_LINES);
    (!lines.is_empty()).then(|| lines.join("\n"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn times_threads_and_repeats_are_left_out() {
        let log = "[10:00:01.5][77][CUDA][E] size is [0]\n[10:00:01.6][77][CUDA][E] size is [0]\n\n[x] refused\n";
        assert_eq!(super::messages(log).as_deref(), Some("size is [0]\nrefused"));
        assert_eq!(super::messages("\n"), None);
    }
}
