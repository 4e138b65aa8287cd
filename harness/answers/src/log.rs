//! Finds the error in a log or a traceback.

use itertools::Itertools;

use crate::catalogue::{CATALOGUE, FRAME, has_any};

/// Python's frames come before the error, and C++'s after it.
const LINES_BEFORE: usize = 40;
const LINES_AFTER: usize = 10;
/// A text with more lines is a job's whole output. In a shorter one, someone chose each line.
const CHOSEN_LINES: usize = 20;
/// In a whole output, so many lines before the error count whatever they say.
const LEAD_UP: usize = 3;
/// A log can have lost its line ends.
const WORDS_IN_A_LINE: usize = 100;
const WARNING: &str = "warn";
const FAILURE: [&str; 3] = ["error", " fail", " fatal"];

struct Line {
    printed: String,
    /// Plain, and without false friends.
    words: String,
}

impl Line {
    fn has_a_known_error(&self) -> bool {
        CATALOGUE.has_an_error(&self.words)
    }

    fn is_a_failed_call(&self) -> bool {
        has_any(&self.words, &[" cuda", " cuipc", " cumem"]) && has_any(&self.words, &[" fail", " error", " fatal"])
    }

    fn names_an_exception(&self) -> bool {
        self.words.split(' ').any(|word| word.ends_with("error") && word != "error")
    }

    fn complains(&self) -> bool {
        self.words.contains(WARNING) || has_any(&self.words, &FAILURE)
    }

    /// Whether a healthy job would log this too. NCCL gives the frames of a failure at that level.
    fn is_routine(&self) -> bool {
        CATALOGUE.has_a_quiet_level(&self.printed)
            && !has_any(&self.words, &["error", " cc ", FRAME])
            && !self.is_a_failed_call()
            && !self.has_a_known_error()
    }

    /// Whether the job may well have gone on after this. NCCL has no level above WARN.
    fn only_warns(&self) -> bool {
        let is_mild = self.words.contains(WARNING) || CATALOGUE.has_a_quiet_level(&self.printed);
        is_mild && !has_any(&self.words, &FAILURE) && !self.words.contains(" nccl warn ")
    }
}

/// The lines round the first error, which later ones mostly follow from. With none, the last lines.
pub fn excerpt(log: &str) -> String {
    let mut lines = telling_lines(log);
    let is_whole = lines.len() > CHOSEN_LINES;
    lines.retain(|line| !is_whole || !line.is_routine());
    let error = first_error(&lines);
    let at = error.unwrap_or(lines.len());
    let earlier = &lines[at.saturating_sub(LINES_BEFORE)..at];
    let mut near = if is_whole && error.is_some() { lead_up(earlier) } else { Vec::from_iter(earlier) };
    near.extend(lines[at..].iter().take(LINES_AFTER));
    let failure = near.iter().position(|line| line.has_a_known_error() || line.names_an_exception());
    let (before, after) = near.split_at(failure.map_or(near.len(), |at| at + 1));
    let after = after.iter().filter(|line| !CATALOGUE.is_aftermath(&line.words));
    before.iter().chain(after).map(|line| &line.printed).join("\n")
}

fn telling_lines(log: &str) -> Vec<Line> {
    let log = anstream::adapter::strip_str(log).to_string();
    let mut lines = Vec::new();
    // A traceback quotes source, which can hold the text of errors that did not happen.
    for line in log.split(['\n', '\r']).filter(|line| !is_a_raise(line)) {
        for mut piece in &line.split_whitespace().chunks(WORDS_IN_A_LINE) {
            let printed = piece.join(" ");
            lines.push(Line { words: CATALOGUE.read(&printed), printed });
        }
    }
    lines.retain(|line| !CATALOGUE.is_noise(&line.words));
    lines
}

fn is_a_raise(line: &str) -> bool {
    line.trim_start_matches(|letter: char| !letter.is_alphabetic()).starts_with("raise ")
}

/// A known error, or else a call that failed, or else the exception that ends a traceback, or else a known warning.
fn first_error(lines: &[Line]) -> Option<usize> {
    let exception = || {
        let start = lines.iter().position(|line| line.words.contains(" most recent call last "))?;
        Some(start + lines[start..].iter().position(Line::names_an_exception)?)
    };
    let mut known = lines.iter().positions(Line::has_a_known_error).peekable();
    let first_known = known.peek().copied();
    known
        .find(|&at| !lines[at].only_warns())
        .or_else(|| lines.iter().position(Line::is_a_failed_call))
        .or_else(exception)
        .or(first_known)
}

/// Of the lines before an error: the traceback, the last few, and earlier complaints.
fn lead_up(lines: &[Line]) -> Vec<&Line> {
    let first_frame = lines.iter().position(|line| line.words.contains(FRAME)).unwrap_or(lines.len());
    let (earlier, last) = lines.split_at(first_frame.min(lines.len().saturating_sub(LEAD_UP)));
    earlier.iter().filter(|line| line.complains()).chain(last).collect()
}
