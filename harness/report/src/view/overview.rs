//! A run, arranged for reading.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use cushare_record::{
    Assessment, Cause, Cell, Change, Column, Comparison, Diff, Environment, Member, Run, Tally, assess, columns,
    diff_within, since_baseline, suspects,
};

use super::upgrades::{Upgrade, distinct, own_members, upgrades};
use super::words::{count, some_of};
use super::{Status, Tone, members};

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
    /// By an environment's name.
    column_places: HashMap<&'a str, usize>,
}

/// A cell, and the index of its column.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub column: usize,
    pub cell: &'a Cell,
}

pub fn members_of(column: &Column) -> Vec<Member> {
    column.members.iter().map(|member| Member::of(member)).collect()
}

impl<'a> Overview<'a> {
    pub fn new(run: &'a Run, baseline: Option<&Run>) -> Self {
        let diff = baseline.map_or_else(|| diff_within(run), |baseline| since_baseline(baseline, run));
        Self { diff, has_baseline: baseline.is_some(), ..Self::arranged(run, assess(run, baseline)) }
    }

    pub fn without_changes(run: &'a Run) -> Self {
        Self::arranged(run, assess(run, None))
    }

    fn arranged(run: &'a Run, assessment: Assessment) -> Self {
        let (columns, unusable): (Vec<_>, Vec<_>) =
            columns(run).into_iter().partition(|column| column.environment.is_usable());
        let (mut rows, mut column_places) = (BTreeMap::new(), HashMap::new());
        for (at, column) in columns.iter().enumerate() {
            column_places.extend(column.members.iter().map(|member| (member.name.as_str(), at)));
            for (&id, &cell) in &column.cells {
                rows.entry(id).or_insert_with(|| vec![None; columns.len()])[at] = Some(cell);
            }
        }
        let labels = labels(&columns);
        Self {
            run,
            assessment,
            columns,
            unusable,
            labels,
            rows,
            diff: Diff::default(),
            has_baseline: false,
            column_places,
        }
    }

    /// Those that have something to show.
    pub fn upgrades(&self) -> Vec<Upgrade<'_>> {
        // Inside a run, one node is compared for all of its column.
        let whole_column = |comparison: &Comparison| match comparison.new.as_ref().and_then(|new| self.column_of(new)) {
            Some(column) if !self.has_baseline => members_of(&self.columns[column]),
            _ => own_members(comparison),
        };
        let mut upgrades = upgrades(&self.diff, &whole_column, self.has_baseline);
        upgrades.retain(Upgrade::is_worth_showing);
        upgrades
    }

    /// Each cell once for each kind of change that it has.
    pub fn changes(&self) -> impl Iterator<Item = &Change> {
        distinct(self.diff.changes())
    }

    pub fn column_of(&self, environment: &Environment) -> Option<usize> {
        self.column_places.get(environment.name.as_str()).copied()
    }

    /// Every cell that is shown, column by column.
    pub fn places(&self) -> impl Iterator<Item = Place<'a>> {
        let columns = self.columns.iter().enumerate();
        columns.flat_map(|(column, shown)| shown.cells.values().map(move |&cell| Place { column, cell }))
    }

    /// Of equals, the newest that was measured.
    pub fn worst_place(&self, id: &str) -> Option<Place<'a>> {
        let places = self
            .rows
            .get(id)?
            .iter()
            .enumerate()
            .rev()
            .filter_map(|(column, cell)| Some(Place { column, cell: (*cell)? }));
        places.min_by_key(|place| (self.is_simulated(place.column), Status::of(place.cell).tone != Tone::Bad))
    }

    /// How many cells these stand for, counting every node of a column.
    pub fn weight(&self, places: &[Place]) -> usize {
        places.iter().map(|place| self.columns[place.column].members.len()).sum()
    }

    pub fn is_simulated(&self, column: usize) -> bool {
        self.columns[column].environment.simulated
    }

    /// The name of one side of a comparison. An environment of this run goes by its column's label.
    pub fn side(&self, environment: &Environment, is_old: bool) -> String {
        let column = self.column_of(environment).filter(|_| !(is_old && self.has_baseline));
        column.map_or_else(|| environment.describe(), |at| self.labels[at].clone())
    }

    pub fn sides(&self, upgrade: &Upgrade) -> (String, String) {
        match &upgrade.comparisons[..] {
            [Comparison { old: Some(old), new: Some(new), also, .. }] if also.is_empty() => {
                (self.side(old, true), self.side(new, false))
            }
            _ => upgrade.sides(),
        }
    }

    /// The tallies of the measured and of the simulated environments, where the run has any.
    pub fn tallies(&self) -> Vec<(&'static str, Tally)> {
        let tally = |simulated: bool| {
            let columns = self.columns.iter().filter(|column| column.environment.simulated == simulated);
            columns
                .flat_map(|column| std::iter::repeat_n(Tally::of(column.cells.values().copied()), column.members.len()))
                .sum()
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

    /// `; look at GPU 3 of node7, node9 (unusable)`, or nothing.
    fn odd_ones(&self) -> String {
        let suspects = suspects(self.run);
        let mut named: BTreeSet<Option<&String>> = suspects.iter().map(|suspect| suspect.node.as_ref()).collect();
        let mut names = Vec::from_iter(suspects.iter().map(|suspect| suspect.name()));
        let is_required =
            |column: &&Column| column.environment.unusable.as_ref().is_some_and(|unusable| unusable.required);
        let unusable = self.unusable.iter().filter(is_required).map(|column| (column, "unusable"));
        for (column, why) in
            unusable.chain(self.columns.iter().filter(|column| column.odd).map(|column| (column, "odd one out")))
        {
            let nodes = column.members.iter().filter_map(|member| member.node.as_ref());
            names.extend(nodes.filter(|&node| named.insert(Some(node))).map(|node| format!("{node} ({why})")));
        }
        if names.is_empty() { String::new() } else { format!("; look at {}", some_of(&names, 3)) }
    }

    /// The verdict on the whole run, as a sentence.
    pub fn headline(&self) -> Status {
        let tally = self.run.tally();
        let changes = self.changes().filter(|change| change.kind.is_behaviour()).count();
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
            return Status::new(Tone::Warn, format!("Nothing was tested{}", self.odd_ones()));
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
        headline.text += &self.odd_ones();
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

/// The driver's version, with as much more as tells the columns apart.
fn labels(columns: &[Column]) -> Vec<String> {
    let several_nodes =
        columns.iter().any(|column| column.members.iter().any(|member| member.node != columns[0].environment.node));
    let label = |column: &Column, first: &str| {
        let environment = column.environment;
        let is_named =
            environment.node.as_ref().is_none_or(|node| !several_nodes || node.contains(',') || first.contains(node));
        let needs_place = column.members.len() > 1 || environment.placement.is_some() || !is_named;
        let place = if needs_place { format!(" on {}", members::counted(&members_of(column))) } else { String::new() };
        let bits = if environment.bits == 64 { String::new() } else { format!(", {}-bit", environment.bits) };
        format!("{}{first}{place}{bits}", if environment.simulated { "simulated " } else { "" })
    };
    let models: BTreeSet<_> =
        columns.iter().filter(|column| !column.environment.simulated).map(|column| &column.environment.gpu).collect();
    let by_driver = |column: &Column| {
        let Environment { driver, name, gpu, .. } = column.environment;
        let model =
            gpu.as_ref().filter(|_| models.len() > 1).map(|gpu| format!(" ({})", gpu.trim_start_matches("NVIDIA ")));
        label(column, &format!("{}{}", driver.as_ref().unwrap_or(name), model.unwrap_or_default()))
    };
    let short: Vec<String> = columns.iter().map(by_driver).collect();
    let unique = |(column, text): (&Column, &String)| match short.iter().filter(|other| *other == text).count() {
        1 => text.clone(),
        _ => label(column, &column.environment.name),
    };
    columns.iter().zip(&short).map(unique).collect()
}
