//! Decides which environments of several runs are one and the same.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::shards;
use crate::{Cell, Environment, Run};

/// One environment, with everything that the runs say about it.
pub(super) struct Group {
    pub environment: Environment,
    nodes: BTreeSet<String>,
    /// `None` once any run covered the whole of it.
    shards: Option<BTreeSet<String>>,
    pub cells: Vec<Cell>,
    pub pending: BTreeSet<String>,
}

impl Group {
    /// The shards that it lacks, as text.
    pub fn missing(&self) -> Option<String> {
        self.shards.as_ref().and_then(shards::missing)
    }

    fn absorb(mut self, other: Self) -> Self {
        // They may differ in details such as the selector, and the choice must not depend on order.
        self.environment = std::cmp::min_by_key(self.environment, other.environment, |one| format!("{one:?}"));
        self.nodes.extend(other.nodes);
        self.shards = self.shards.zip(other.shards).map(|(a, b)| &a | &b);
        self.cells.extend(other.cells);
        self.pending.extend(other.pending);
        self
    }

    fn finish(mut self) -> Self {
        let nodes: Vec<&str> = self.nodes.iter().map(String::as_str).collect();
        self.environment.node = (!nodes.is_empty()).then(|| nodes.join(","));
        if !self.environment.is_usable() || self.missing().is_none() {
            self.shards = None;
        }
        self.environment.shards = self.shards.iter().flatten().cloned().collect();
        self
    }
}

/// The environments of all the runs, under their original names, in an order that does not depend on the runs'.
pub(super) fn group(runs: Vec<Run>) -> Vec<Group> {
    let mut by_driver = BTreeMap::<_, BTreeMap<_, Vec<Group>>>::new();
    for piece in runs.into_iter().flat_map(split) {
        by_driver.entry(identity(&piece.environment)).or_default().entry(piece.nodes.clone()).or_default().push(piece);
    }
    let mut groups = Vec::new();
    for by_node in by_driver.into_values() {
        let nodes = by_node.into_values().filter_map(|pieces| pieces.into_iter().reduce(Group::absorb));
        // A node that ran everything is a column of its own. Shards that were spread over nodes belong together.
        let (mut whole, partial): (Vec<_>, Vec<_>) = nodes.partition(|node| node.missing().is_none());
        let mut spread = Vec::new();
        for node in partial {
            match whole.iter().position(|other| !node.nodes.is_empty() && node.nodes.is_subset(&other.nodes)) {
                Some(at) => {
                    let joined = whole.remove(at).absorb(node);
                    whole.insert(at, joined);
                }
                None => spread.push(node),
            }
        }
        groups.extend(whole.into_iter().chain(spread.into_iter().reduce(Group::absorb)).map(Group::finish));
    }
    groups
}

fn identity(environment: &Environment) -> impl Ord + use<> {
    let Environment { name, bits, simulated, driver, kernel_driver, gpu, library_hash, unusable, .. } =
        environment.clone();
    let unusable = unusable.map(|unusable| (unusable.reason, unusable.required));
    (name, bits, simulated, driver, kernel_driver, gpu, library_hash, unusable)
}

fn split(run: Run) -> Vec<Group> {
    let (mut cells, mut pending) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, BTreeSet<_>>::new());
    for cell in run.cells {
        cells.entry(cell.environment.clone()).or_default().push(cell);
    }
    for key in run.pending {
        pending.entry(key.environment).or_default().insert(key.id);
    }
    let piece = |mut environment: Environment| {
        let cells = cells.remove(&environment.name).unwrap_or_default();
        let pending = pending.remove(&environment.name).unwrap_or_default();
        let shards: BTreeSet<_> = environment.shards.drain(..).chain(run.partition.clone()).collect();
        let nodes = environment.node.take().iter().flat_map(|nodes| nodes.split(',')).map(String::from).collect();
        environment.name = environment.original_name.take().unwrap_or(environment.name);
        Group { environment, nodes, shards: (!shards.is_empty()).then_some(shards), cells, pending }
    };
    run.environments.into_iter().map(piece).collect()
}
