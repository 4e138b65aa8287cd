//! Folds the nodes that behave alike.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::{Cell, Environment, Run};

/// One column of a report: an environment, or several nodes that behave alike.
#[derive(Debug, Clone)]
pub struct Column<'a> {
    /// The first of `members`. Its cells stand for all of them.
    pub environment: &'a Environment,
    pub members: Vec<&'a Environment>,
    /// By id.
    pub cells: BTreeMap<&'a str, &'a Cell>,
    /// More nodes ran this environment and are not like these.
    pub odd: bool,
}

/// The run's columns: odd nodes, then measured, simulated and unusable environments, each from the oldest driver on.
pub fn columns(run: &Run) -> Vec<Column<'_>> {
    let mut index = run.cells_by_environment();
    let mut columns = Vec::<Column>::new();
    for environment in &run.environments {
        let cells = index.remove(environment.name.as_str()).unwrap_or_default();
        let column = Column { environment, members: vec![environment], cells, odd: false };
        match columns.iter_mut().find(|other| other.is_like(&column)) {
            Some(other) => other.members.push(environment),
            None => columns.push(column),
        }
    }
    let outnumbered = |column: &Column| {
        columns.iter().any(|other| other.is_kin(column) && other.members.len() > column.members.len())
    };
    let odd: Vec<bool> = columns.iter().map(outnumbered).collect();
    for (column, odd) in columns.iter_mut().zip(odd) {
        column.odd = odd;
    }
    columns.sort_by_cached_key(|&Column { environment, odd, ref members, .. }| {
        let kind = (!odd, !environment.is_usable(), environment.simulated, Reverse(environment.bits));
        (kind, environment.age(), members.len(), &environment.name)
    });
    columns
}

impl Column<'_> {
    /// Whether both are one environment of the matrix, on labelled machines.
    fn is_kin(&self, other: &Self) -> bool {
        let (a, b) = (self.environment, other.environment);
        a.node.is_some()
            && b.node.is_some()
            && (a.base_name(), a.bits, a.simulated) == (b.base_name(), b.bits, b.simulated)
    }

    fn is_like(&self, other: &Self) -> bool {
        let (a, b) = (self.environment, other.environment);
        let same_result = |(a, b): (&&Cell, &&Cell)| {
            (&a.id, a.verdict, &a.scenario_hash) == (&b.id, b.verdict, &b.scenario_hash) && a.behaves_like(b)
        };
        self.is_kin(other)
            && (&a.driver, &a.kernel_driver, &a.gpu, &a.unusable) == (&b.driver, &b.kernel_driver, &b.gpu, &b.unusable)
            && a.settings() == b.settings()
            && self.cells.len() == other.cells.len()
            && self.cells.values().zip(other.cells.values()).all(same_result)
    }
}
