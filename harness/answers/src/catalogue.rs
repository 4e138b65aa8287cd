//! The causes in `causes.toml`, and how well each fits a text. The page's `explain.js` ranks them in the same way.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use cushare_cuda::Api;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::numbers::{Number, Numbers};

/// The weight of a message that settles the cause.
const SAID: u32 = 30;
/// With a smaller lead over the second cause, the first was wrong for most reports that it had not been tuned on.
const CLEAR_LEAD: u32 = 12;
/// A text with neither this sign nor a known error may be about anything.
const ABOUT_A_GPU: &str = "gpu-work";
/// Clues have this term for a traceback with no known error, and no sign `NEAR_CUDA` from its first frame on.
const PLAIN_TRACEBACK: &str = "plain-traceback";
const NEAR_CUDA: &str = "near-cuda";
/// A frame of Python's has these words.
pub const FRAME: &str = " py line ";

pub static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    let mut catalogue: Catalogue = toml::from_str(include_str!("../causes.toml")).expect("a test reads it");
    for (code, phrases) in &mut catalogue.codes {
        let code = code.parse().expect("a test reads it");
        let names = [Api::Driver, Api::Runtime].into_iter().filter_map(|api| api.code_name(code));
        phrases.extend(names.map(plain));
    }
    catalogue
});

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Catalogue {
    false_friends: Vec<String>,
    noise: Vec<String>,
    aftermath: Vec<String>,
    quiet_levels: Vec<String>,
    codes: BTreeMap<String, Vec<String>>,
    signs: BTreeMap<String, Vec<String>>,
    pub numbers: Numbers,
    #[serde(rename(deserialize = "cause"))]
    pub causes: Vec<Entry>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub title: String,
    /// With none, the cause is only reported.
    pub scenario: Option<String>,
    /// With none, the scenario's advice.
    pub remedy: Option<String>,
    #[serde(default)]
    says: Vec<String>,
    #[serde(default)]
    clues: BTreeMap<String, u32>,
}

/// The words of a text in lower case, with a space between them and at each end.
pub fn plain(text: &str) -> String {
    // Otherwise "CUDA error: invalid device context" would start with the name of another code.
    let text = text.to_ascii_lowercase().replace("cuda_error_", "cudaerror ");
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    format!(" {} ", words.format(" "))
}

impl Catalogue {
    /// A text as plain words, without its false friends.
    pub fn read(&self, text: &str) -> String {
        self.false_friends.iter().fold(plain(text), |text, phrase| text.replace(phrase, " "))
    }

    /// Whether a plain line says nothing of what went wrong.
    pub fn is_noise(&self, line: &str) -> bool {
        has_any(line, &self.noise) && !self.has_an_error(line)
    }

    /// Whether a plain line is one that any failure can leave behind.
    pub fn is_aftermath(&self, line: &str) -> bool {
        has_any(line, &self.aftermath)
    }

    /// Whether a line, as it was printed, has a level below a warning's.
    pub fn has_a_quiet_level(&self, line: &str) -> bool {
        has_any(line, &self.quiet_levels)
    }

    /// The first code whose message or name a plain text has, with those words.
    pub fn named_code(&self, text: &str) -> Option<(u32, &str)> {
        let phrases = self.codes.iter().flat_map(|(code, phrases)| phrases.iter().map(move |phrase| (code, phrase)));
        let found =
            phrases.filter_map(|(code, phrase)| Some((text.find(phrase)?, Reverse(phrase.len()), code, phrase)));
        found.min().and_then(|(.., code, phrase)| Some((code.parse().ok()?, phrase.as_str())))
    }

    /// That, or else the first number that stands where a code would.
    pub fn code(&self, text: &str) -> Option<u32> {
        let is_a_code = |number: &Number| number.is_marked && self.codes.contains_key(number.digits);
        let number = || self.numbers.in_text(text).into_iter().find(is_a_code)?.digits.parse().ok();
        self.named_code(text).map(|(code, _)| code).or_else(number)
    }

    /// Whether a plain text has a code's message, or one of a framework's.
    pub fn has_an_error(&self, text: &str) -> bool {
        self.named_code(text).is_some() || self.causes.iter().any(|cause| has_any(text, &cause.says))
    }

    fn has_a_plain_traceback(&self, text: &str) -> bool {
        let traceback = text.find(FRAME).map(|first_frame| &text[first_frame..]);
        traceback.is_some_and(|traceback| !has_any(traceback, &self.signs[NEAR_CUDA])) && !self.has_an_error(text)
    }

    /// The causes that a plain text points to, the likeliest first, each with its score.
    pub fn ranked(&self, text: &str) -> Vec<(u32, &Entry)> {
        let code = self.code(text).map(|code| code.to_string());
        let signs = self.signs.iter().filter(|(_, phrases)| has_any(text, phrases)).map(|(name, _)| name.as_str());
        let traceback = self.has_a_plain_traceback(text).then_some(PLAIN_TRACEBACK);
        let present: BTreeSet<&str> = signs.chain(code.as_deref()).chain(traceback).collect();
        let holds = |term: &str| term.strip_prefix('!').map_or(present.contains(term), |sign| !present.contains(sign));
        let score = |cause: &Entry| {
            let clues = cause.clues.iter().filter(|(clue, _)| clue.split(' ').all(holds));
            clues.map(|(_, weight)| weight).sum::<u32>() + if has_any(text, &cause.says) { SAID } else { 0 }
        };
        let scored = self.causes.iter().map(|cause| (score(cause), cause)).filter(|&(score, _)| score > 0);
        scored.sorted_by_key(|&(score, _)| Reverse(score)).collect()
    }

    /// If a plain text points to any causes, whether it points clearly to none of them.
    pub fn is_unsettled(&self, text: &str) -> Option<bool> {
        let mut scores = self.ranked(text).into_iter().map(|(score, _)| score);
        // A plain traceback may only have waited for a process that CUDA failed in.
        let speaks_of_a_gpu = has_any(text, &self.signs[ABOUT_A_GPU]) && !self.has_a_plain_traceback(text);
        let is_about_a_gpu = self.has_an_error(text) || speaks_of_a_gpu;
        scores.next().map(|first| !is_about_a_gpu || first < scores.next().unwrap_or(0) + CLEAR_LEAD)
    }
}

pub fn has_any(text: &str, phrases: &[impl AsRef<str>]) -> bool {
    phrases.iter().any(|phrase| text.contains(phrase.as_ref()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_phrase_can_match_and_every_clue_names_what_there_is() {
        let Catalogue { false_friends, noise, aftermath, codes, signs, causes, .. } = &*CATALOGUE;
        let says = causes.iter().map(|cause| &cause.says);
        for phrase in
            codes.values().chain(signs.values()).chain(says).chain([false_friends, noise, aftermath]).flatten()
        {
            assert_eq!(plain(phrase).trim(), phrase.trim());
        }
        let terms = causes.iter().flat_map(|cause| cause.clues.keys()).flat_map(|clue| clue.split(' '));
        let terms = BTreeSet::from_iter(terms.map(|term| term.trim_start_matches('!')));
        let is_known = |term: &str| codes.contains_key(term) || signs.contains_key(term) || term == PLAIN_TRACEBACK;
        assert_eq!(terms.iter().find(|term| !is_known(term)), None);
        assert_eq!(signs.keys().find(|sign| !terms.contains(sign.as_str()) && *sign != NEAR_CUDA), None);
    }
}
