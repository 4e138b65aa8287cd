//! A run beside an earlier one: the failures that are known, and the cells that were lost.

use std::collections::BTreeSet;

use crate::diff::has_several_nodes;
use crate::{
    Cell, CellKey, ChangeKind, Comparison, Diff, Environment, FailedStep, Run, Verdict, diff, diff_counterparts,
};

/// A value outside its range may be further out than the baseline's by this part of that value.
const DRIFT: i128 = 10;

impl Cell {
    /// Turns a failure into `known` if the baseline's cell failed in the same way, and this one is no worse.
    pub fn excuse(&mut self, baseline: &Self) {
        // What the baseline had only accepted is for the accepted file to accept again, until its entry expires.
        let had_failed = matches!(baseline.verdict, Verdict::Fail | Verdict::Known) && baseline.accepted.is_none();
        if self.verdict != Verdict::Fail || !had_failed {
            return;
        }
        match (self.rate(), baseline.rate()) {
            (Some(rate), Some(earlier)) if !self.has_stray_failure() && !baseline.has_stray_failure() => {
                if !rate.differs_from(earlier) {
                    self.verdict = Verdict::Known;
                }
            }
            _ if !self.fails_like(baseline) => {}
            _ => match self.worse_than(baseline) {
                Some((_, why)) => self.reason = Some(why),
                None => self.verdict = Verdict::Known,
            },
        }
    }

    /// Where and how a cell that fails like `earlier` has got worse, in any of its attempts.
    pub(crate) fn worse_than(&self, earlier: &Self) -> Option<(usize, String)> {
        let attempts = self.all_attempts();
        let mut failures = attempts.iter().filter(|attempt| !attempt.set_aside).flat_map(|attempt| &attempt.failures);
        failures.find_map(|failure| Some((failure.index, self.decline(failure, earlier)?)))
    }

    fn decline(&self, failure: &FailedStep, earlier: &Self) -> Option<String> {
        let (step, before) = (self.steps.get(failure.index)?, earlier.steps.get(failure.index)?);
        match (failure.round, before.round) {
            (Some(now), Some(was)) if u64::from(now) * 2 < was.into() => {
                return Some(format!("it fails in round {now}, where the earlier run failed in round {was}"));
            }
            (Some(now), None) => {
                return Some(format!("it fails in round {now}, and the earlier run does not say in which it failed"));
            }
            _ => {}
        }
        let range = step.expected.value.filter(|_| failure.varies && failure.actual.is_success())?;
        let holds_up = match (failure.value.map(i128::from), before.value.map(i128::from)) {
            (Some(now), Some(was)) if range.exact().is_none() => {
                let too_low = |value: i128| range.min.is_some_and(|min| value < min.into());
                let further_out = if too_low(now) { was - now } else { now - was };
                too_low(now) == too_low(was) && further_out <= was.abs() / DRIFT
            }
            (now, was) => now == was,
        };
        let text = |value: Option<i64>| value.map_or("no value".into(), |value| value.to_string());
        (!holds_up)
            .then(|| format!("it gives {}, where the earlier run gave {}", text(failure.value), text(before.value)))
    }
}

/// What changed since the baseline, leaving out the cells and drivers that the user did not select this time.
pub fn since_baseline(baseline: &Run, run: &Run) -> Diff {
    // There is no --from and --to to settle an ambiguity with.
    let mut changes = diff(baseline, run, None, None).unwrap_or_else(|_| diff_counterparts(baseline, run));
    let is_fleet = has_several_nodes(run);
    let left_the_fleet = |old: &Environment| {
        is_fleet && old.node.is_some() && run.environments.iter().any(|new| new.family() == old.family())
    };
    changes.comparisons.retain(|one| one.new.is_some() || one.old.as_ref().is_some_and(left_the_fleet));

    let before = baseline.results();
    for Comparison { old, new, changes, .. } in &mut changes.comparisons {
        let (Some(old), Some(new)) = (old, new) else { continue };
        let earlier = |id: &str| before.of(&old.name).get(id);
        changes.retain(|change| {
            change.new.is_some() || earlier(&change.id).is_some_and(|cell| run.selects(new, cell, old))
        });
    }
    changes
}

impl Run {
    /// Notes the cells that the baseline tested and this run skips or lacks, so that it stays not green without it.
    pub fn note_losses(&mut self, baseline: &Self) {
        self.lost = self.losses(Some(baseline)).into_iter().collect();
    }

    /// Cells that have no result yet, or could not be tested, are not among them: they count against the run anyway.
    pub(crate) fn losses(&self, baseline: Option<&Self>) -> BTreeSet<CellKey> {
        let mut lost: BTreeSet<CellKey> = self.lost.iter().cloned().collect();
        let Some(baseline) = baseline else { return lost };
        for comparison in since_baseline(baseline, self).comparisons {
            let Comparison { old, new, changes, .. } = &comparison;
            let gone = changes.iter().filter(|one| {
                one.kind == ChangeKind::Lost && one.accepted.is_none() && one.new != Some(Verdict::Error)
            });
            let mut ids: Vec<String> = match (old, new) {
                (None, Some(new)) => self.lost_by_any_account(new, baseline),
                // Hardware is never judged against a simulation.
                (Some(old), Some(new)) if old.simulated && !new.simulated => continue,
                _ => gone.map(|change| change.id.clone()).collect(),
            };
            let counts =
                old.as_ref().and_then(Environment::gpus_on_node).zip(new.as_ref().and_then(Environment::gpus_on_node));
            ids.extend(
                counts.into_iter().flat_map(|(was, is)| is..was.min(is + 64)).map(|gpu| format!("all of GPU {gpu}")),
            );
            let names = comparison
                .members()
                .map(|member| member.name)
                .chain(old.iter().filter(|_| new.is_none()).map(|old| old.name.clone()));
            for name in names {
                lost.extend(ids.iter().map(|id| CellKey { environment: name.clone(), id: id.clone() }));
            }
        }
        let results = self.results();
        lost.retain(|key| results.of(&key.environment).get(key.id.as_str()).is_none_or(|cell| cell.accepted.is_none()));
        for key in &self.pending {
            lost.remove(key);
        }
        lost
    }

    /// For an environment with no one counterpart: the cells that every possible one tested.
    fn lost_by_any_account(&self, environment: &Environment, baseline: &Self) -> Vec<String> {
        let (before, now) = (baseline.results(), self.results());
        let now = now.of(&environment.name);
        let is_alike = |old: &&Environment| {
            old.is_usable()
                && old.is_pair() == environment.is_pair()
                && (old.bits, old.simulated) == (environment.bits, environment.simulated)
        };
        let candidates: Vec<&Environment> = baseline.environments.iter().filter(is_alike).collect();
        let Some(first) = candidates.first().filter(|_| environment.is_usable()) else { return Vec::new() };
        let cells_of = |old: &Environment| before.of(&old.name);
        let mut lost = Vec::new();
        for (&id, cell) in cells_of(first) {
            let was_tested = |old: &&Environment| cells_of(old).get(id).is_some_and(|cell| cell.verdict.is_tested());
            let is_gone = match now.get(id) {
                Some(cell) => cell.verdict == Verdict::Skip && cell.accepted.is_none(),
                None => environment.placement.is_none() && self.selects(environment, cell, first),
            };
            if is_gone && candidates.iter().all(was_tested) {
                lost.push(id.to_owned());
            }
        }
        lost
    }

    /// Whether this run's `environment` was asked for a cell that `earlier` had in another run.
    fn selects(&self, environment: &Environment, cell: &Cell, earlier: &Environment) -> bool {
        // Which cells fall to one shard depends on all the others.
        let is_whole = self.partition.is_none() && environment.shards.is_empty();
        let covers = |selection: &crate::Selection| selection.covers(cell, earlier.selection.as_ref());
        is_whole && environment.selection.as_ref().is_none_or(covers)
    }
}
