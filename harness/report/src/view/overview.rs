//! A run, arranged for reading.

use std::collections::BTreeMap;

use cushare_record::{
    Assessment, Cause, Cell, Column, Comparison, Diff, Environment, Run, Tally, assess, columns, diff_within,
    since_baseline,
};

use super::words::count;
use super::{Status, Tone};

/// A run, arranged for reading.
pub struct Overview<'a> {
    pub run: &'a Run,
    pub assessment: Assessment,
    /// The usable environments, with like nodes folded.
    pub columns: Vec<Column<'a>>,
    pub unusable: Vec<Column<'a>>,
    /// A short, unique name for each of `columns`.
    pub labels: Vec<String>,
    /// For each id, its cell in each of `columns`.
    pub rows: BTreeMap<&'a str, Vec<Option<&'a Cell>>>,
    /// Against the baseline, or else between the run's own environments.
    pub diff: Diff,
    pub has_baseline: bool,
}

/// A cell, and the index of its column.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub column: usize,
    pub cell: &'a Cell,
}

impl<'a> Overview<'a> {
    pub fn new(run: &'a Run, baseline: Option<&Run>) -> Self {
        let (columns, unusable): (Vec<_>, Vec<_>) =
            columns(run).into_iter().partition(|column| column.environment.is_usable());
        let mut rows = BTreeMap::new();
        for (at, column) in columns.iter().enumerate() {
            for (&id, &cell) in &column.cells {
                rows.entry(id).or_insert_with(|| vec![None; columns.len()])[at] = Some(cell);
            }
        }
        let diff = baseline.map_or_else(|| diff_within(run), |baseline| since_baseline(baseline, run));
        let assessment = assess(run, baseline);
        let labels = labels(&columns);
        let mut overview =
            Self { run, assessment, columns, unusable, labels, rows, diff, has_baseline: baseline.is_some() };
        overview.fold_comparisons();
        overview
    }

    /// Nodes that share a column and changed alike are told once.
    fn fold_comparisons(&mut self) {
        let mut kept = Vec::<Comparison>::new();
        for comparison in std::mem::take(&mut self.diff.comparisons) {
            let column = |comparison: &Comparison| self.column_of(comparison.new.as_ref()?);
            let driver = |comparison: &Comparison| comparison.old.as_ref().map(|old| old.driver.clone());
            let repeats = |other: &Comparison| {
                let theirs = other.changes.iter().map(|change| (change.kind, &change.id));
                column(other).is_some()
                    && (column(other), driver(other)) == (column(&comparison), driver(&comparison))
                    && theirs.eq(comparison.changes.iter().map(|change| (change.kind, &change.id)))
            };
            if !kept.iter().any(repeats) {
                kept.push(comparison);
            }
        }
        self.diff.comparisons = kept;
    }

    pub fn column_of(&self, environment: &Environment) -> Option<usize> {
        self.columns.iter().position(|column| column.members.iter().any(|member| member.name == environment.name))
    }

    /// Every cell that is shown, column by column.
    pub fn places(&self) -> impl Iterator<Item = Place<'a>> {
        let columns = self.columns.iter().enumerate();
        columns.flat_map(|(column, shown)| shown.cells.values().map(move |&cell| Place { column, cell }))
    }

    /// How many cells these stand for, counting every node of a column.
    pub fn weight(&self, places: &[Place]) -> usize {
        places.iter().map(|place| self.columns[place.column].members.len()).sum()
    }

    pub fn is_simulated(&self, column: usize) -> bool {
        self.columns[column].environment.simulated
    }

    /// The two sides of a comparison, by name.
    pub fn sides(&self, comparison: &Comparison) -> (String, String) {
        let here = |environment: &Environment| {
            let column = self.column_of(environment).filter(|&at| self.columns[at].members.contains(&environment));
            column.map_or_else(|| environment.describe(), |at| self.labels[at].clone())
        };
        let old = |old: &Environment| if self.has_baseline { old.describe() } else { here(old) };
        let nothing = || "nothing".to_owned();
        (comparison.old.as_ref().map_or_else(nothing, old), comparison.new.as_ref().map_or_else(nothing, here))
    }

    /// The tallies of the measured and of the simulated environments, where the run has any.
    pub fn tallies(&self) -> Vec<(&'static str, Tally)> {
        let tally = |simulated: bool| {
            let columns = self.columns.iter().filter(|column| column.environment.simulated == simulated);
            let nodes = columns.flat_map(|column| column.members.iter().map(|_| &column.cells));
            Tally::of(nodes.flat_map(|cells| cells.values().copied()))
        };
        let both = [("Measured", tally(false)), ("Simulated", tally(true))];
        both.into_iter().filter(|(_, tally)| *tally != Tally::default()).collect()
    }

    /// What to say at the very top if any result comes from the simulator.
    pub fn simulation_notice(&self) -> Option<&'static str> {
        match self.columns.iter().filter(|column| column.environment.simulated).count() {
            0 => None,
            all if all == self.columns.len() => {
                Some("Every result here comes from a model of the driver. Nothing was measured on a GPU.")
            }
            _ => Some("Some results come from a model of the driver. Each of them is marked."),
        }
    }

    /// The verdict on the whole run, as a sentence.
    pub fn headline(&self) -> Status {
        let tally = self.run.tally();
        let changes = self.diff.changes().filter(|change| change.kind.is_behaviour()).count();
        let has = |cause| self.assessment.has(cause);
        let mut headline = if self.assessment.is_green() {
            let start = if tally.known > 0 { "No new failures" } else { "No failures" };
            match changes {
                0 => Status::new(Tone::Good, format!("{start} in {}", count(tally.tested(), "tested cell"))),
                _ => Status::new(Tone::Good, format!("{start}, and {} in behaviour", count(changes, "change"))),
            }
        } else if has(Cause::Failures) {
            Status::new(Tone::Bad, format!("{} did not behave as expected", count(tally.fail + tally.flaky, "cell")))
        } else if tally.tested() == 0 {
            return Status::new(Tone::Warn, "Nothing was tested");
        } else if self.assessment.reasons.iter().any(|reason| !reason.cause.is_mismatch()) {
            Status::new(Tone::Warn, "Not everything could be tested")
        } else if has(Cause::Lost) {
            Status::new(Tone::Bad, "Cells that the baseline tested were lost")
        } else {
            Status::new(Tone::Bad, "The merged runs disagree")
        };
        if self.columns.iter().all(|column| column.environment.simulated) {
            headline.text += " (simulated)";
        }
        headline
    }

    /// Why cells were not tested, from the commonest reason on.
    pub fn untested(&self) -> Vec<(&'a str, Vec<Place<'a>>)> {
        let mut reasons = BTreeMap::<_, Vec<_>>::new();
        for place in self.places().filter(|place| !place.cell.verdict.is_tested()) {
            reasons.entry(place.cell.reason.as_deref().unwrap_or("no reason was recorded")).or_default().push(place);
        }
        let mut reasons = Vec::from_iter(reasons);
        reasons.sort_by_key(|(_, places)| std::cmp::Reverse(places.len()));
        reasons
    }
}

fn labels(columns: &[Column]) -> Vec<String> {
    let several_nodes =
        columns.iter().any(|column| column.members.len() > 1 || column.environment.node != columns[0].environment.node);
    let label = |column: &Column, first: &str| {
        let environment = column.environment;
        let nodes = match (column.members.len(), &environment.node) {
            (1, Some(node)) if several_nodes && !node.contains(',') && !first.contains(node) => format!(" on {node}"),
            (1, _) => String::new(),
            (nodes, _) => format!(" on {nodes} nodes"),
        };
        let bits = if environment.bits == 64 { String::new() } else { format!(", {}-bit", environment.bits) };
        format!("{}{first}{nodes}{bits}", if environment.simulated { "simulated " } else { "" })
    };
    let by_driver =
        |column: &Column| label(column, column.environment.driver.as_ref().unwrap_or(&column.environment.name));
    let short: Vec<String> = columns.iter().map(by_driver).collect();
    let unique = |(column, text): (&Column, &String)| match short.iter().filter(|other| *other == text).count() {
        1 => text.clone(),
        _ => label(column, &column.environment.name),
    };
    columns.iter().zip(&short).map(unique).collect()
}
