//! Which of several results for one cell stands.

use crate::{Cell, Verdict};

pub(super) enum Overlap {
    None,
    Duplicate,
    /// With what the results were.
    Conflict(String),
}

/// The worst of the results stands, so that a merge cannot hide a failure. `results` is not empty.
pub(super) fn settle(mut results: Vec<Cell>) -> (Cell, Overlap) {
    if results.len() == 1 {
        return (results.remove(0), Overlap::None);
    }
    results.sort_by_cached_key(|cell| (rank(cell.verdict), format!("{cell:?}")));
    let mut kept = results.remove(0);
    let same_scenario = |other: &Cell| other.scenario_hash == kept.scenario_hash;
    if results.iter().all(|other| same_scenario(other) && other.verdict == kept.verdict && other.behaves_like(&kept)) {
        return (kept, Overlap::Duplicate);
    }
    let verdicts: Vec<_> = [&kept].into_iter().chain(&results).map(|cell| cell.verdict.name()).collect();
    let edited = if results.iter().all(same_scenario) { "" } else { ", from different versions of the scenario" };
    let conflict = format!("{}{edited}", verdicts.join(", "));
    let unsteady = |other: &Cell| same_scenario(other) && other.verdict == Verdict::Pass && !other.behaves_like(&kept);
    if kept.verdict == Verdict::Pass && results.iter().any(unsteady) {
        kept.verdict = Verdict::Flaky;
        kept.reason = Some("merged runs passed in different ways".into());
    }
    (kept, Overlap::Conflict(conflict))
}

fn rank(verdict: Verdict) -> u8 {
    match verdict {
        Verdict::Fail => 0,
        Verdict::Flaky => 1,
        Verdict::Known => 2,
        Verdict::Pass => 3,
        Verdict::Error => 4,
        Verdict::Skip => 5,
    }
}
