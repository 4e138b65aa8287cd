//! Ranges of versions, such as `>=550.54.14, <595`.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use cushare_cuda::Version;

/// Longer ones first, so that the first that matches is the right one.
pub(crate) const OPERATORS: [&str; 6] = ["==", "!=", "<=", ">=", "<", ">"];

pub(crate) fn compares(operator: &str, ordering: Ordering) -> bool {
    match operator {
        "!=" => ordering.is_ne(),
        "<=" => ordering.is_le(),
        ">=" => ordering.is_ge(),
        "<" => ordering.is_lt(),
        ">" => ordering.is_gt(),
        _ => ordering.is_eq(),
    }
}

/// Bounds that must all hold.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Range(Vec<(&'static str, Version)>);

impl Range {
    pub fn contains(&self, version: &Version) -> bool {
        self.0.iter().all(|(operator, bound)| compares(operator, version.compare_to(bound.parts())))
    }
}

impl FromStr for Range {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let bound = |bound: &str| {
            let bound = bound.trim();
            let split = OPERATORS.iter().find_map(|&operator| Some((operator, bound.strip_prefix(operator)?)));
            let (operator, version) = split.unwrap_or(("==", bound.strip_prefix('=').unwrap_or(bound)));
            Ok((operator, version.trim().parse()?))
        };
        text.split(',').map(bound).collect::<Result<_, String>>().map(Self)
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bounds = self.0.iter().map(|(operator, bound)| format!("{}{bound}", operator.trim_start_matches("==")));
        f.write_str(&bounds.collect::<Vec<_>>().join(", "))
    }
}
