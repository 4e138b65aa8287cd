//! Compares environments, cell by cell.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::change::why_untested;
use super::pair::{Pair, counterparts, pair};
use super::{verdicts, warnings};
use crate::fold::{Cells, Results};
use crate::{Cell, Change, Column, Comparison, Diff, DiffError, Environment, Member, Run, Untested, Verdict, columns};

/// What changed from `old` to `new`. `from` and `to` each choose one environment of their side.
pub fn diff(old: &Run, new: &Run, from: Option<&str>, to: Option<&str>) -> Result<Diff, DiffError> {
    Ok(between_runs(old, new, pair(old, new, from, to)?))
}

/// Each of the run's environments against its [`crate::counterpart`], as `run --baseline` judges them.
pub fn diff_counterparts(baseline: &Run, run: &Run) -> Diff {
    let pairs = counterparts(baseline, &run.environments).into_iter().zip(run.environments.iter().map(Some));
    between_runs(baseline, run, pairs.collect())
}

/// The changes inside one run: from most of a driver's nodes to the rest, then from each driver to the next newer.
/// Widths are never mixed, and neither are simulated and measured.
pub fn diff_within(run: &Run) -> Diff {
    let mut lines = BTreeMap::<_, BTreeMap<_, Vec<Column>>>::new();
    for column in columns(run).into_iter().filter(|column| column.environment.is_usable()) {
        let environment = column.environment;
        let line = lines.entry((environment.simulated, Reverse(environment.bits), environment.is_pair())).or_default();
        line.entry(environment.age()).or_default().push(column);
    }
    let (mut among_nodes, mut upgrades) = (Vec::new(), Vec::new());
    for line in lines.into_values() {
        let mut previous: Vec<&Environment> = Vec::new();
        for mut peers in line.into_values() {
            peers.sort_by_key(|column| Reverse(column.members.len()));
            // What is usual for each model of GPU. A model that only one node has is held to the commonest.
            let mut usual: Vec<&Environment> = Vec::new();
            for Column { environment, members, .. } in peers {
                let is_alone = members.iter().all(|member| member.node == environment.node);
                match usual.iter().find(|other| other.gpu == environment.gpu).or(usual.first().filter(|_| is_alone)) {
                    Some(&other) => among_nodes.push((Some(other), Some(environment))),
                    None => usual.push(environment),
                }
            }
            for &new in &usual {
                let old = previous.iter().find(|old| old.gpu == new.gpu).or(previous.first());
                upgrades.extend(old.map(|&old| (Some(old), Some(new))));
            }
            previous = usual;
        }
    }
    among_nodes.append(&mut upgrades);
    between_pairs(run, run, among_nodes, true)
}

fn between_runs(old: &Run, new: &Run, pairs: Vec<Pair>) -> Diff {
    let mut diff = between_pairs(old, new, pairs, false);
    let mut partial = warnings::partial(old, new);
    partial.extend(warnings::fewer_gpus(&diff.comparisons));
    diff.partial = !partial.is_empty();
    diff.warnings.extend(partial);
    diff.warnings.extend(warnings::same_library(&diff.comparisons));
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

/// The ids that a run has on single GPUs, and on pairs.
fn ids_by_role<'a>(run: &'a Run, results: &Results<'a>) -> [HashSet<&'a str>; 2] {
    let (mut ids, mut seen) = <([HashSet<&str>; 2], HashSet<usize>)>::default();
    for environment in
        run.environments.iter().filter(|one| one.placement.is_some() && seen.insert(results.key(&one.name)))
    {
        ids[usize::from(environment.is_pair())].extend(results.of(&environment.name).keys());
    }
    let placed = run.environments.iter().filter(|one| one.placement.is_some());
    let roles: HashMap<&String, bool> = placed.map(|one| (&one.name, one.is_pair())).collect();
    for key in &run.pending {
        if let Some(&is_pair) = roles.get(&key.environment) {
            ids[usize::from(is_pair)].insert(&key.id);
        }
    }
    ids
}

fn between_pairs(old: &Run, new: &Run, pairs: Vec<Pair>, is_within: bool) -> Diff {
    let (old_cells, new_cells, none) = (old.results(), new.results(), Cells::new());
    let (by_role, nothing) = (ids_by_role(new, &new_cells), HashSet::new());
    let mut comparisons: Vec<Comparison> = Vec::new();
    let mut places = HashMap::new();
    for &(old, new) in &pairs {
        let before = old.map_or(&none, |old| old_cells.of(&old.name));
        let after = new.map_or(&none, |new| new_cells.of(&new.name));
        let Some(placed) = new.filter(|new| new.placement.is_some()) else {
            comparisons.push(compare(old, before, new, after, &nothing));
            continue;
        };
        // A fleet has thousands of GPUs and pairs, and few different results.
        let sides = [old, new].map(|side| {
            side.map(|side| (side.kind(), side.gpus_on_node(), side.unusable.as_ref().map(|why| &why.reason)))
        });
        let at =
            *places.entry((std::ptr::from_ref(before), std::ptr::from_ref(after), sides)).or_insert(comparisons.len());
        match comparisons.get_mut(at) {
            Some(first) => first.also.push(Member::of(placed)),
            None => comparisons.push(compare(old, before, new, after, &by_role[usize::from(!placed.is_pair())])),
        }
    }
    let judged: Vec<&Environment> =
        if is_within { new.environments.iter().collect() } else { pairs.iter().filter_map(|pair| pair.1).collect() };
    // Nodes that differ from each other are no upgrade, which software could be unaffected by.
    let is_upgrade = |one: &Comparison| {
        one.old
            .as_ref()
            .zip(one.new.as_ref())
            .is_some_and(|(old, new)| old.family() != new.family() || old.driver != new.driver)
    };
    let verdicts = match !is_within || comparisons.iter().any(is_upgrade) {
        true => verdicts::judge(&judged, &new_cells, &comparisons, true),
        false => verdicts::judge(&judged, &new_cells, &[], false),
    };
    let mut diff = Diff { warnings: warnings::about(&comparisons), comparisons, verdicts, ..Diff::default() };
    let affected = diff.changes().filter(|change| change.kind.is_behaviour()).flat_map(|change| &change.software);
    diff.software = affected.copied().collect::<BTreeSet<_>>().into_iter().collect();
    diff
}

/// `elsewhere` are the cells that the new run has on pairs where this side is one GPU, or the other way round.
fn compare(
    old: Option<&Environment>,
    before: &Cells,
    new: Option<&Environment>,
    after: &Cells,
    elsewhere: &HashSet<&str>,
) -> Comparison {
    let (mut compared, mut changes, mut untested) = (0, Vec::new(), BTreeMap::<_, Vec<_>>::new());
    let tested = |cell: Option<&Cell>| cell.is_some_and(|cell| cell.verdict.is_tested());
    for id in before.keys().filter(|id| !elsewhere.contains(*id)).chain(after.keys()).collect::<BTreeSet<_>>() {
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
    Comparison { old: old.cloned(), new: new.cloned(), also: Vec::new(), compared, changes, untested }
}
