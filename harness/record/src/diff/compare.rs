//! Compares environments, cell by cell.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::change::why_untested;
use super::pair::{Pair, pair};
use super::warnings;
use crate::environment::Cells;
use crate::{
    Cell, Change, Column, Comparison, Diff, DiffError, Environment, Run, Untested, Verdict, columns, counterpart,
};

/// What changed from `old` to `new`. `from` and `to` each choose one environment of their side.
pub fn diff(old: &Run, new: &Run, from: Option<&str>, to: Option<&str>) -> Result<Diff, DiffError> {
    Ok(between_runs(old, new, pair(old, new, from, to)?))
}

/// Each of the run's environments against its [`counterpart`], as `run --baseline` judges them.
pub fn diff_counterparts(baseline: &Run, run: &Run) -> Diff {
    between_runs(baseline, run, run.environments.iter().map(|new| (counterpart(baseline, new), Some(new))).collect())
}

/// The changes inside one run: from most of a driver's nodes to the rest, then from each driver to the next newer.
/// Widths are never mixed, and neither are simulated and measured.
pub fn diff_within(run: &Run) -> Diff {
    let mut lines = BTreeMap::<_, BTreeMap<_, Vec<Column>>>::new();
    for column in columns(run).into_iter().filter(|column| column.environment.is_usable()) {
        let environment = column.environment;
        let line = lines.entry((environment.simulated, Reverse(environment.bits))).or_default();
        line.entry(environment.age()).or_default().push(column);
    }
    let (mut among_nodes, mut upgrades) = (Vec::new(), Vec::new());
    for line in lines.into_values() {
        let mut previous = None;
        for mut peers in line.into_values() {
            peers.sort_by_key(|column| Reverse(column.members.len()));
            let usual = Some(peers[0].environment);
            among_nodes.extend(peers[1..].iter().map(|other| (usual, Some(other.environment))));
            upgrades.extend(previous.map(|previous| (previous, usual)));
            previous = Some(usual);
        }
    }
    among_nodes.append(&mut upgrades);
    between_pairs(run, run, among_nodes)
}

fn between_runs(old: &Run, new: &Run, pairs: Vec<Pair>) -> Diff {
    let mut diff = between_pairs(old, new, pairs);
    let partial = warnings::partial(old, new);
    diff.partial = !partial.is_empty();
    diff.warnings.extend(partial);
    if let Some(shard) = old.partition.as_ref().filter(|_| old.partition == new.partition) {
        diff.warnings.push(format!("both runs are only the shard {shard}"));
    }
    let unsteady = new.cells.iter().filter(|cell| cell.trials.is_some() && cell.verdict == Verdict::Fail);
    let changed: BTreeSet<&str> = diff.changes().map(|change| change.id.as_str()).collect();
    let by_chance: BTreeSet<&str> = unsteady.map(|cell| cell.id.as_str()).filter(|id| !changed.contains(id)).collect();
    let remark = |id| format!("{id} fails in the new run, but chance can explain any difference in its rate");
    diff.warnings.extend(by_chance.into_iter().map(remark));
    if diff.compared() == 0 {
        diff.warnings.push("nothing was compared: no cell was tested on both sides".into());
    }
    diff
}

fn between_pairs(old: &Run, new: &Run, pairs: Vec<Pair>) -> Diff {
    let (old_cells, new_cells, none) = (old.cells_by_environment(), new.cells_by_environment(), Cells::new());
    let comparisons = pairs.into_iter().map(|(old, new)| {
        let before = old.and_then(|old| old_cells.get(old.name.as_str())).unwrap_or(&none);
        let after = new.and_then(|new| new_cells.get(new.name.as_str())).unwrap_or(&none);
        compare(old, before, new, after)
    });
    let comparisons: Vec<_> = comparisons.collect();
    let mut diff = Diff { warnings: warnings::about(&comparisons), comparisons, ..Diff::default() };
    let affected = diff.changes().filter(|change| change.kind.is_behaviour()).flat_map(|change| &change.software);
    diff.software = affected.copied().collect::<BTreeSet<_>>().into_iter().collect();
    diff
}

fn compare(old: Option<&Environment>, before: &Cells, new: Option<&Environment>, after: &Cells) -> Comparison {
    let (mut compared, mut changes, mut untested) = (0, Vec::new(), BTreeMap::<_, Vec<_>>::new());
    let tested = |cell: Option<&Cell>| cell.is_some_and(|cell| cell.verdict.is_tested());
    for id in before.keys().chain(after.keys()).collect::<BTreeSet<_>>() {
        let (was, is) = (before.get(id).copied(), after.get(id).copied());
        match (tested(was), tested(is)) {
            (true, true) => compared += 1,
            (false, false) => untested.entry(why_untested(is.or(was), new)).or_default().push(id.to_string()),
            _ => {}
        }
        changes.extend(Change::between(was, is, new));
    }
    changes.sort_by_key(|change| change.kind);
    let mut untested: Vec<_> = untested.into_iter().map(|(reason, ids)| Untested { reason, ids }).collect();
    untested.sort_by_key(|group| Reverse(group.ids.len()));
    Comparison { old: old.cloned(), new: new.cloned(), compared, changes, untested }
}
