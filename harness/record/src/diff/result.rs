//! A finished diff.

use serde::Serialize;

use crate::{Change, ChangeKind, Environment};

/// What changed, whose software depends on it, and what was not tested.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Diff {
    /// Reasons not to take the result at face value.
    pub warnings: Vec<String>,
    /// A side is incomplete, or is a shard that the other is not, so changes may have gone unseen.
    pub partial: bool,
    /// The software that depends on behaviour that changed.
    pub software: Vec<&'static str>,
    pub comparisons: Vec<Comparison>,
}

/// One old environment against one new one. A side is null where the other found no partner.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Comparison {
    pub old: Option<Environment>,
    pub new: Option<Environment>,
    /// How many cells were tested on both sides.
    pub compared: usize,
    /// By kind, then by id.
    pub changes: Vec<Change>,
    pub untested: Vec<Untested>,
}

/// The cells that were tested on neither side, for one reason.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Untested {
    pub reason: String,
    pub ids: Vec<String>,
}

impl Diff {
    pub fn changes(&self) -> impl Iterator<Item = &Change> {
        self.comparisons.iter().flat_map(|comparison| &comparison.changes)
    }

    pub fn is_empty(&self) -> bool {
        self.changes().next().is_none()
    }

    /// Whether there is a change of one of these kinds. A [partial](Self::partial) diff counts as lost coverage.
    pub fn fails(&self, kinds: &[ChangeKind]) -> bool {
        (self.partial && kinds.contains(&ChangeKind::Lost)) || self.changes().any(|change| kinds.contains(&change.kind))
    }

    /// How many cells were tested on both sides.
    pub fn compared(&self) -> usize {
        self.comparisons.iter().map(|comparison| comparison.compared).sum()
    }
}
