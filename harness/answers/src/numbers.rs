//! Which numbers in a text can be CUDA's codes. The page's `numbers.js` reads them in the same way.

use serde::{Deserialize, Serialize};

/// In a longer text, a number of one digit is mostly a version, a device or an argument.
const SHORT_TEXT: usize = 5;
/// So many words on each side of a number can say whose it is.
const REACH: usize = 6;

/// The words round a number that say whether it is a code.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Numbers {
    after: Vec<String>,
    calls: Vec<String>,
    foreign: Vec<String>,
    counted: Vec<String>,
}

pub struct Number<'a> {
    pub digits: &'a str,
    /// It stands where a code would: first, after a word such as "error", or after a call.
    pub is_marked: bool,
}

impl Numbers {
    /// The numbers of a plain text, without those that are something else.
    pub fn in_text<'a>(&self, text: &'a str) -> Vec<Number<'a>> {
        let words = Vec::from_iter(text.split_whitespace());
        (0..words.len()).filter_map(|at| self.number(&words, at)).collect()
    }

    fn number<'a>(&self, words: &[&'a str], at: usize) -> Option<Number<'a>> {
        let digits = Some(words[at]).filter(|word| is_a_number(word))?;
        let before = &words[at.saturating_sub(REACH)..at];
        let after = &words[at + 1..words.len().min(at + 1 + REACH)];
        let follows_a_marker = is_among(before.last(), &self.after);
        let is_said_to_be_cudas = follows_a_marker && before.iter().chain(after).any(|word| self.is_cudas(word));
        let is_doubtful = digits.len() == 1 && words.len() > SHORT_TEXT && !is_said_to_be_cudas;
        let is_in_a_version = before.last().is_some_and(|word| is_a_number(word));
        if is_doubtful || is_in_a_version || is_among(after.first(), &self.counted) || self.is_foreign(before) {
            return None;
        }
        let follows_a_call = before.last().is_some_and(|word| self.is_cudas(word));
        Some(Number { digits, is_marked: at == 0 || follows_a_marker || follows_a_call })
    }

    /// Whether a word is "cuda", or the name of a call or a type. "cuda12" is a version.
    fn is_cudas(&self, word: &str) -> bool {
        let mut rests = self.calls.iter().filter_map(|start| word.strip_prefix(start));
        rests.any(|rest| !rest.starts_with(|letter: char| letter.is_ascii_digit()))
    }

    fn is_foreign(&self, before: &[&str]) -> bool {
        let text = format!(" {} ", before.join(" "));
        self.foreign.iter().any(|owner| text.ends_with(owner))
    }
}

fn is_a_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_among(word: Option<&&str>, list: &[String]) -> bool {
    word.is_some_and(|word| list.iter().any(|own| own == word))
}
