//! Which old environment each one is compared with, where there are many nodes or GPUs.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::pair::Pair;
use crate::{Environment, Run, columns};

pub(crate) fn has_several_nodes(run: &Run) -> bool {
    run.environments.iter().filter_map(|environment| environment.node.as_ref()).collect::<BTreeSet<_>>().len() > 1
}

pub(super) fn is_fleet(run: &Run) -> bool {
    has_several_nodes(run) || run.environments.iter().any(|environment| environment.placement.is_some())
}

pub(crate) struct Baseline<'a> {
    by_name: HashMap<&'a str, &'a Environment>,
    by_node: HashMap<&'a str, Vec<&'a Environment>>,
    /// One for each way in which its nodes behave, the commonest first.
    models: Vec<&'a Environment>,
    is_one_machine: bool,
}

impl<'a> Baseline<'a> {
    pub fn new(run: &'a Run) -> Self {
        let mut by_node = HashMap::<_, Vec<_>>::new();
        for environment in &run.environments {
            by_node.entry(environment.node.as_deref().unwrap_or_default()).or_default().push(environment);
        }
        let mut columns = columns(run);
        columns.sort_by_key(|column| std::cmp::Reverse(column.members.len()));
        Self {
            by_name: run.environments.iter().map(|environment| (environment.name.as_str(), environment)).collect(),
            by_node,
            models: columns
                .iter()
                .map(|column| column.environment)
                .filter(|environment| environment.is_usable())
                .collect(),
            is_one_machine: !has_several_nodes(run),
        }
    }

    /// Itself, if the baseline has its node. Otherwise, what is usual for its model of GPU.
    pub fn partner(&self, new: &Environment) -> Option<&'a Environment> {
        let family = new.family();
        let is_alike = |old: &&Environment| old.bits == new.bits && old.simulated == new.simulated && old.is_usable();
        let mut own = self.by_node.get(new.node.as_deref().unwrap_or_default()).cloned().unwrap_or_default();
        own.retain(|old| old.bits == new.bits && old.gpus_used() == new.gpus_used());
        let itself =
            self.by_name.get(new.name.as_str()).or(own.iter().find(|old| old.base_name() == new.base_name())).copied();
        // A node that was dead then has no results to be held to.
        if let Some(itself) = itself.filter(|old| old.is_usable() || !new.is_usable()) {
            return Some(itself);
        }
        let choose = |candidates: Vec<&'a Environment>| {
            let families: BTreeSet<String> = candidates.iter().map(|old| old.family()).collect();
            let by_name = candidates.iter().find(|old| old.family() == family);
            by_name.or(candidates.first().filter(|_| families.len() == 1 && new.is_usable())).copied()
        };
        let has_its_cells = |old: &&Environment| old.placement.is_none() || old.is_pair() == new.is_pair();
        let models = || self.models.iter().copied().filter(is_alike).filter(has_its_cells);
        choose(own.iter().copied().filter(is_alike).collect())
            .or_else(|| choose(models().filter(|old| old.gpu == new.gpu).collect()))
            .or_else(|| choose(models().filter(|_| self.is_one_machine).collect()))
    }
}

pub(super) fn pair_fleets<'a>(old: &'a Run, new: &'a Run) -> Vec<Pair<'a>> {
    let baseline = Baseline::new(old);
    let mut pairs: Vec<Pair<'a>> = new.environments.iter().map(|new| (baseline.partner(new), Some(new))).collect();
    // One node is not expected to stand for a whole fleet, nor some GPUs for all.
    let is_whole = has_several_nodes(new) || baseline.is_one_machine;
    let present: HashSet<&Option<String>> =
        new.environments.iter().filter(|one| one.is_usable()).map(|one| &one.node).collect();
    let mut told = HashSet::new();
    for (old, new) in pairs.iter().filter_map(|pair| pair.0.zip(pair.1)) {
        if old.node == new.node || baseline.is_one_machine {
            told.insert((&old.node, old.family()));
        }
    }
    let left = old
        .environments
        .iter()
        .filter(|one| (is_whole || present.contains(&one.node)) && told.insert((&one.node, one.family())));
    pairs.extend(left.map(|old| (Some(old), None)).collect::<Vec<_>>());
    pairs
}
