//! Builds the merged run.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use super::group::{Group, group};
use super::names::make_unique;
use super::results::{Overlap, settle};
use crate::fold::{Cells, fold};
use crate::{Cause, Cell, CellKey, Environment, FORMAT, Run, assess};

/// Starts the one kind of note that a later merge can make untrue.
const MISSING: &str = "missing shards of ";
/// Starts a note on results that disagree. A run with one is not green.
pub(crate) const CONFLICT: &str = "conflicting results for ";
/// Starts a note on a run that a merge cannot make good. A run with one is not green.
pub(crate) const DOUBT: &str = "a merged run ";

/// A merged run, and what the merge found. The run's notes say the same.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Merged {
    pub run: Run,
    /// A line for each cell with results that disagree.
    pub conflicts: Vec<String>,
    /// A line for each cell with several results that agree.
    pub duplicates: Vec<String>,
    /// A line for each environment that lacks shards.
    pub missing: Vec<String>,
}

/// Joins shards, drivers and nodes. The order of `runs` does not matter, and the result can be merged again.
pub fn merge(runs: Vec<Run>) -> Merged {
    let mut merged = Merged { run: header(&runs), ..Merged::default() };
    let mut doubts: Vec<String> = runs.iter().flat_map(|run| doubts(run, runs.len() > 1)).collect();
    let is_folded = runs.iter().any(Run::is_folded);
    let mut groups = group(runs);
    make_unique(groups.iter_mut().map(|group| &mut group.environment));
    groups.sort_by_cached_key(|Group { environment, .. }| {
        (environment.simulated, Reverse(environment.bits), environment.age(), environment.name.clone())
    });
    let results: Vec<Vec<Rc<Cell>>> = groups.into_iter().map(|group| merged.add(group)).collect();
    merged.run.cells = stored(&mut merged.run.environments, results, is_folded);
    let run = &mut merged.run;
    run.complete &= run.pending.is_empty() && merged.missing.is_empty();
    run.complete &= run.cells.iter().all(|cell| cell.rounds_left == 0);
    // A whole that tested nothing says so itself.
    doubts.retain(|_| run.tally().tested() > 0);
    run.notes.append(&mut doubts);
    run.lost.sort();
    run.lost.dedup();
    run.notes.extend(merged.missing.iter().chain(&merged.conflicts).cloned());
    run.notes.sort();
    run.notes.dedup();
    merged
}

/// What was stored once stays so.
fn stored(environments: &mut [Environment], results: Vec<Vec<Rc<Cell>>>, is_folded: bool) -> Vec<Cell> {
    if !is_folded {
        let named = |(environment, cells): (&Environment, Vec<Rc<Cell>>)| {
            Vec::from_iter(
                cells
                    .into_iter()
                    .map(|cell| Cell { environment: environment.name.clone(), ..Rc::unwrap_or_clone(cell) }),
            )
        };
        return environments.iter().zip(results).flat_map(named).collect();
    }
    let (mut distinct, mut places) = (Vec::<Cells<'_>>::new(), HashMap::new());
    let mut place = |cells: &Vec<Rc<Cell>>| {
        let next = places.len();
        *places.entry(Vec::from_iter(cells.iter().map(Rc::as_ptr))).or_insert(next)
    };
    let order: Vec<usize> = results.iter().map(&mut place).collect();
    for (cells, &at) in results.iter().zip(&order) {
        if at == distinct.len() {
            distinct.push(cells.iter().map(|cell| (cell.id.as_str(), &**cell)).collect());
        }
    }
    fold(environments, &Vec::from_iter(order.iter().map(|&at| &distinct[at])), |a, b| std::ptr::eq(a, b))
}

/// What keeps a run from being green, but would not show once other runs' results lie beside its own.
fn doubts(run: &Run, has_company: bool) -> Vec<String> {
    let nodes: BTreeSet<&str> = run.environments.iter().filter_map(|one| one.node.as_deref()).collect();
    let place = if nodes.is_empty() { String::new() } else { format!(" on {}", Vec::from_iter(nodes).join(", ")) };
    // A shard may well have nothing but cells that are skipped, and an interrupted run may not have got to any.
    let is_shard = run.partition.is_some() || run.environments.iter().any(|one| !one.shards.is_empty());
    let may_be_idle = (is_shard || !run.pending.is_empty()) && run.environments.iter().any(|one| one.is_usable());
    let mut doubts = Vec::new();
    for reason in assess(run, None).reasons {
        let lasts = reason.cause == Cause::Contradiction
            || (reason.cause == Cause::NothingTested && has_company && !may_be_idle);
        if lasts && !reason.text.starts_with(DOUBT) {
            doubts.push(format!("{DOUBT}could not test{place}: {reason}"));
        }
    }
    doubts
}

fn header(runs: &[Run]) -> Run {
    // What a run says that it lacks, another may supply. If it does not say, nothing can.
    let accounted_for = |run: &Run| {
        run.complete || !run.pending.is_empty() || run.environments.iter().any(|one| !one.shards.is_empty())
    };
    let tools: BTreeSet<&str> = runs.iter().flat_map(|run| run.tool.split(", ")).filter(|t| !t.is_empty()).collect();
    Run {
        format: FORMAT,
        tool: Vec::from_iter(tools).join(", "),
        started: runs.iter().map(|run| &run.started).filter(|time| !time.is_empty()).min().cloned().unwrap_or_default(),
        duration_ms: runs.iter().map(|run| run.duration_ms).max().unwrap_or_default(),
        complete: !runs.is_empty() && runs.iter().all(accounted_for),
        notes: runs.iter().flat_map(|run| &run.notes).filter(|note| !note.starts_with(MISSING)).cloned().collect(),
        // A node that has left a fleet is lost, and has no environment to carry that.
        lost: runs
            .iter()
            .flat_map(|run| run.lost.iter().filter(|key| run.environment(&key.environment).is_none()))
            .cloned()
            .collect(),
        ..Run::default()
    }
}

impl Run {
    /// The notes that keep the run from being green, and that no further cell can make good.
    pub fn lasting_notes(&self) -> Vec<String> {
        self.notes.iter().filter(|note| note.starts_with(CONFLICT) || note.starts_with(DOUBT)).cloned().collect()
    }
}

impl Merged {
    /// Returns its cells, by id.
    fn add(&mut self, group: Group) -> Vec<Rc<Cell>> {
        let name = &group.environment.name;
        self.missing.extend(group.missing().map(|shards| format!("{MISSING}{name}: {shards}")));
        let mut results = group.cells;
        results.sort_by(|a, b| a.id.cmp(&b.id));
        let pending = group.pending.into_iter().filter(|id| results.binary_search_by(|cell| cell.id.cmp(id)).is_err());
        self.run.pending.extend(pending.map(|id| CellKey { environment: name.clone(), id }));
        self.run.lost.extend(group.lost.into_iter().map(|id| CellKey { environment: name.clone(), id }));

        let (mut cells, mut repeated) = (Vec::with_capacity(results.len()), Vec::new());
        for several in results.chunk_by(|a, b| a.id == b.id) {
            if let [only] = several {
                cells.push(only.clone());
                continue;
            }
            let (cell, overlap) =
                settle(several.iter().map(|cell| Cell { environment: name.clone(), ..Cell::clone(cell) }).collect());
            let id = cell.id.clone();
            match overlap {
                Overlap::Duplicate => {
                    self.duplicates.push(format!("duplicate results for {id} on {name}"));
                    repeated.push(id);
                }
                Overlap::Conflict(what) => {
                    let kept = cell.verdict.name();
                    self.conflicts.push(format!("{CONFLICT}{id} on {name} ({what}); kept as {kept}"));
                }
            }
            cells.push(Rc::new(cell));
        }
        if !repeated.is_empty() {
            self.run.notes.push(format!("duplicate results on {name}, which agree: {}", repeated.join(", ")));
        }
        self.run.environments.push(group.environment);
        cells
    }
}
