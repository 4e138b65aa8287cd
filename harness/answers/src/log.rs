//! Finds the error in a log or a traceback.

use itertools::Itertools;

use crate::catalogue::{CATALOGUE, FRAME, plain};

/// Python's frames come before the error, and C++'s after it.
const LINES_BEFORE: usize = 40;
const LINES_AFTER: usize = 10;
/// A text with more lines is a job's whole output. In a shorter one, someone chose each line.
const CHOSEN_LINES: usize = 20;
/// In a whole output, so many lines before the error count whatever they say.
const LEAD_UP: usize = 3;
/// A log can have lost its line ends.
const WORDS_IN_A_LINE: usize = 100;

/// The lines round the first error, which later ones mostly follow from. With none, the last lines.
pub fn excerpt(log: &str) -> String {
    let mut lines = telling_lines(log);
    let is_whole = lines.len() > CHOSEN_LINES;
    lines.retain(|line| !is_whole || !is_routine(line));
    let error = first_error(&lines);
    let at = error.unwrap_or(lines.len());
    let earlier = &lines[at.saturating_sub(LINES_BEFORE)..at];
    let mut near = if is_whole && error.is_some() { lead_up(earlier) } else { earlier.to_vec() };
    near.extend(lines[at..].iter().take(LINES_AFTER).cloned());
    let failure = position(&near, |line| CATALOGUE.has_an_error(line) || names_an_exception(line));
    let (before, after) = near.split_at(failure.map_or(near.len(), |at| at + 1));
    before.iter().chain(after.iter().filter(|line| !CATALOGUE.is_aftermath(&plain(line)))).join("\n")
}

fn telling_lines(log: &str) -> Vec<String> {
    let log = anstream::adapter::strip_str(log).to_string();
    // A traceback quotes source, which can hold the text of errors that did not happen.
    let mut lines = Vec::new();
    for line in log.split(['\n', '\r']).filter(|line| !is_a_raise(line)) {
        lines.extend(line.split_whitespace().chunks(WORDS_IN_A_LINE).into_iter().map(|mut words| words.join(" ")));
    }
    lines.retain(|line| !CATALOGUE.is_noise(&plain(line)));
    lines
}

/// Whether a healthy job would log this too. NCCL gives the frames of a failure at that level.
fn is_routine(line: &str) -> bool {
    let is_of_a_failure = |line: &str| {
        let has_a_word = ["error", " cc ", FRAME].iter().any(|word| line.contains(word));
        has_a_word || is_a_failed_call(line) || CATALOGUE.has_an_error(line)
    };
    CATALOGUE.has_a_quiet_level(line) && !is_of_a_failure(&plain(line))
}

/// Of the lines before an error: the traceback, the last few, and earlier complaints.
fn lead_up(lines: &[String]) -> Vec<String> {
    let first_frame = position(lines, |line| line.contains(FRAME)).unwrap_or(lines.len());
    let (earlier, last) = lines.split_at(first_frame.min(lines.len().saturating_sub(LEAD_UP)));
    let complains =
        |line: &&String| [" warn", "error", " fail", " fatal"].iter().any(|word| plain(line).contains(word));
    earlier.iter().filter(complains).chain(last).cloned().collect()
}

/// A known error, or else a call that failed, or else the exception that ends a traceback.
fn first_error(lines: &[String]) -> Option<usize> {
    let exception = || {
        let start = position(lines, |line| line.contains(" most recent call last "))?;
        Some(start + position(&lines[start..], names_an_exception)?)
    };
    position(lines, |line| CATALOGUE.has_an_error(line))
        .or_else(|| position(lines, is_a_failed_call))
        .or_else(exception)
}

/// The first line that passes as plain words, without its false friends.
fn position(lines: &[String], test: impl Fn(&str) -> bool) -> Option<usize> {
    lines.iter().position(|line| test(&CATALOGUE.read(line)))
}

fn is_a_failed_call(line: &str) -> bool {
    let has = |words: [&str; 3]| words.iter().any(|word| line.contains(word));
    has([" cuda", " cuipc", " cumem"]) && has([" fail", " error", " fatal"])
}

fn names_an_exception(line: &str) -> bool {
    line.split(' ').any(|word| word.ends_with("error") && word != "error")
}

fn is_a_raise(line: &str) -> bool {
    line.trim_start_matches(|letter: char| !letter.is_alphabetic()).starts_with("raise ")
}
