//! What is wrong with a file.

use std::fmt;

use crate::Site;

/// One error in the input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    pub site: Option<Site>,
    pub message: String,
    pub help: Option<String>,
}

impl Problem {
    pub fn at(site: &Site, message: impl Into<String>) -> Self {
        Self { site: Some(site.clone()), message: message.into(), help: None }
    }

    pub fn general(message: impl Into<String>) -> Self {
        Self { site: None, message: message.into(), help: None }
    }

    /// A word that is not among the known ones, with the nearest of those.
    pub(crate) fn unknown<'a>(site: &Site, what: &str, word: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        Self { help: suggest(word, known), ..Self::at(site, format!("unknown {what} `{word}`")) }
    }

    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }
}

/// `file:line: message (help)`.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(site) = &self.site {
            write!(f, "{}:{}: ", site.source.name, site.line())?;
        }
        f.write_str(&self.message)?;
        self.help.as_ref().map_or(Ok(()), |help| write!(f, " ({help})"))
    }
}

impl std::error::Error for Problem {}

/// The nearest known word, or a short list of them all.
pub fn suggest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let known: Vec<&str> = known.into_iter().collect();
    let word: String = word.to_lowercase().chars().take(100).collect();
    let score = |candidate: &str| {
        let candidate = candidate.to_lowercase();
        let near = strsim::normalized_damerau_levenshtein(&word, &candidate);
        let part = word.len() >= 3 && candidate.len() >= 3 && (candidate.contains(&word) || word.contains(&candidate));
        if part { near.max(0.55 + near / 10.0) } else { near }
    };
    let scored = known.iter().map(|candidate| (score(candidate), candidate));
    match scored.rev().max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((score, nearest)) if score >= 0.5 => Some(format!("did you mean `{nearest}`?")),
        Some(_) if known.len() <= 24 => Some(format!("choose from: {}", known.join(", "))),
        _ => None,
    }
}

/// The errors of one file. Each cell meets the same mistakes again, so repeats are dropped.
#[derive(Debug, Default)]
pub(crate) struct Problems {
    list: Vec<Problem>,
    /// How many were met, repeats included.
    pub count: usize,
}

impl Problems {
    const MOST: usize = 100;

    pub fn add(&mut self, problem: Problem) {
        self.count += 1;
        let place = |problem: &Problem| problem.site.as_ref().map(|site| (site.source.name.clone(), site.span.start));
        if !self.is_full()
            && !self.list.iter().any(|known| known.message == problem.message && place(known) == place(&problem))
        {
            self.list.push(problem);
        }
    }

    /// Notes an error and goes on, so that one pass finds them all.
    pub fn keep<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.add(problem)).ok()
    }

    pub fn is_full(&self) -> bool {
        self.list.len() >= Self::MOST
    }

    /// `value` if nothing was wrong, or else the errors in the order of their lines.
    pub fn finish<T>(mut self, value: T) -> Result<T, Vec<Problem>> {
        self.list.sort_by_key(|problem| problem.site.as_ref().map(|site| (site.source.name.clone(), site.span.start)));
        if self.list.is_empty() { Ok(value) } else { Err(self.list) }
    }
}
