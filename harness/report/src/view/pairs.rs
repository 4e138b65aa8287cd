//! Each node's GPUs and ordered pairs, as a grid.

use std::collections::{BTreeMap, HashMap};

use cushare_record::{Environment, Verdict};

use super::words::count;
use super::{Overview, Place, Status, Tone};

pub struct Square<'a> {
    pub status: Status,
    /// Its worst cell.
    pub place: Option<Place<'a>>,
}

/// One node's grid, which stands for all that have the same.
pub struct Node<'a> {
    pub names: Vec<&'a str>,
    pub gpus: BTreeMap<u32, &'a Environment>,
    /// From one GPU to another. A GPU's own cells are on the diagonal.
    pub squares: BTreeMap<(u32, u32), Square<'a>>,
}

fn square<'a>(overview: &Overview<'a>, column: Option<usize>) -> Square<'a> {
    let Some(column) = column else { return Square { status: Status::new(Tone::Warn, "unusable"), place: None } };
    let cells = || overview.columns[column].cells.values().copied();
    let with = |verdicts: &[Verdict]| Vec::from_iter(cells().filter(|cell| verdicts.contains(&cell.verdict)));
    let kinds = [
        (with(&[Verdict::Fail, Verdict::Flaky]), Tone::Bad, "failed"),
        (with(&[Verdict::Error]), Tone::Warn, "not tested"),
        (with(&[Verdict::Known]), Tone::Warn, "known"),
        (with(&[Verdict::Pass]), Tone::Good, "passed"),
        (with(&[Verdict::Skip]), Tone::Quiet, "skipped"),
    ];
    match kinds.into_iter().find(|(cells, ..)| !cells.is_empty()) {
        Some((cells, tone, word)) => Square {
            status: Status::new(tone, format!("{} {word}", cells.len())),
            place: Some(Place { column, cell: cells[0] }),
        },
        None => Square { status: Status::untested(), place: None },
    }
}

/// Those with trouble come first.
pub fn nodes<'a>(overview: &Overview<'a>) -> Vec<Node<'a>> {
    let mut by_node = BTreeMap::<_, Vec<_>>::new();
    for environment in
        overview.run.environments.iter().filter(|one| one.placement.is_some() && (one.is_usable() || one.bits == 64))
    {
        by_node
            .entry((environment.node.as_deref().unwrap_or_default(), environment.family()))
            .or_default()
            .push(environment);
    }
    let (mut nodes, mut places) = (Vec::<Node>::new(), HashMap::new());
    for ((name, _), environments) in by_node {
        let key = Vec::from_iter(environments.iter().map(|one| (one.gpus_used(), overview.column_of(one))));
        let at = *places.entry(key.clone()).or_insert(nodes.len());
        if at == nodes.len() {
            let ends = |gpus: &[u32]| gpus.first().copied().zip(gpus.last().copied());
            let squares =
                key.iter().filter_map(|&(gpus, column)| Some((ends(gpus)?, square(overview, column)))).collect();
            let singles = environments.iter().filter(|one| !one.is_pair());
            nodes.push(Node {
                names: Vec::new(),
                gpus: singles.filter_map(|&one| Some((*one.gpus_used().first()?, one))).collect(),
                squares,
            });
        }
        nodes[at].names.push(name);
    }
    nodes.sort_by_key(|node| (node.squares.values().map(|square| square.status.tone).min(), node.names.len()));
    nodes
}

impl Node<'_> {
    /// `node7: 595.45.04, NVIDIA H200`.
    pub fn title(&self) -> String {
        let first = self.gpus.values().find(|gpu| gpu.is_usable());
        let who = if self.names.len() > 1 { count(self.names.len(), "node") } else { self.names[0].into() };
        let facts = first.into_iter().flat_map(|gpu| {
            [gpu.driver.clone(), gpu.gpu.clone(), (gpu.bits != 64).then(|| format!("{}-bit", gpu.bits))]
        });
        Vec::from_iter([who].into_iter().chain(facts.flatten()).filter(|part| !part.is_empty())).join(", ")
    }
}
