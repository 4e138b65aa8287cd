//! Whether a run is green, and why not. Every output and exit code shows this one answer.

use std::collections::BTreeMap;
use std::fmt;

use crate::merge::{CONFLICT, DOUBT};
use crate::{Run, Tally};

/// What a run comes to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    Green,
    /// A mismatch, or a change for the worse.
    Mismatch,
    CouldNotTest,
}

/// Why a run is not green, by kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// Cells failed or were flaky.
    Failures,
    /// The baseline tested cells that this run did not.
    Lost,
    /// Merged runs disagree.
    Conflict,
    /// Cells could not be tested.
    Errors,
    /// A required environment is unusable.
    Unusable,
    /// The run, a required environment or a merged run tested no cell.
    NothingTested,
    Incomplete,
    /// The record contradicts itself.
    Contradiction,
}

/// One reason why a run is not green.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    pub cause: Cause,
    pub text: String,
}

/// The answer on a whole run.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assessment {
    pub standing: Standing,
    /// Empty exactly when the run is green.
    pub reasons: Vec<Reason>,
}

impl Cause {
    /// Whether something was seen to be wrong, as opposed to not seen.
    pub fn is_mismatch(self) -> bool {
        matches!(self, Self::Failures | Self::Lost | Self::Conflict)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Assessment {
    pub fn is_green(&self) -> bool {
        self.standing == Standing::Green
    }

    pub fn has(&self, cause: Cause) -> bool {
        self.reasons.iter().any(|reason| reason.cause == cause)
    }
}

/// Says whether a run is green, and why not.
pub fn assess(run: &Run, baseline: Option<&Run>) -> Assessment {
    let tally = run.tally();
    let mut reasons = Vec::new();
    let mut add = |cause, text| reasons.push(Reason { cause, text });
    if tally.fail + tally.flaky > 0 {
        add(Cause::Failures, format!("{} did not behave as expected", cells(tally.fail + tally.flaky)));
    }
    for text in losses(run, baseline) {
        add(Cause::Lost, text);
    }
    let conflicts = run.notes.iter().filter(|note| note.starts_with(CONFLICT)).count();
    if conflicts > 0 {
        add(Cause::Conflict, format!("the merged runs disagree on {}", cells(conflicts)));
    }
    for environment in &run.environments {
        if let Some(unusable) = environment.unusable.as_ref().filter(|unusable| unusable.required) {
            add(Cause::Unusable, format!("{} could not be tested: {}", environment.name, unusable.reason));
        }
    }
    if let Some(text) = incompleteness(run) {
        add(Cause::Incomplete, text);
    }
    if tally.error > 0 {
        add(Cause::Errors, format!("{} could not be tested", cells(tally.error)));
    }
    for text in idleness(run) {
        add(Cause::NothingTested, text);
    }
    if let Some(why) = run.contradiction() {
        add(Cause::Contradiction, format!("the record contradicts itself: {why}"));
    }
    Assessment { standing: standing(&reasons), reasons }
}

fn standing(reasons: &[Reason]) -> Standing {
    let has_failures = reasons.iter().any(|reason| reason.cause == Cause::Failures);
    // A broken driver often breaks a set-up too. That must not turn its failures into "could not test".
    let is_gap = |reason: &Reason| !(reason.cause.is_mismatch() || (reason.cause == Cause::Errors && has_failures));
    if reasons.is_empty() {
        Standing::Green
    } else if reasons.iter().any(is_gap) {
        Standing::CouldNotTest
    } else {
        Standing::Mismatch
    }
}

fn cells(count: usize) -> String {
    format!("{count} cell{}", if count == 1 { "" } else { "s" })
}

fn losses(run: &Run, baseline: Option<&Run>) -> Vec<String> {
    let mut by_environment = BTreeMap::<String, Vec<String>>::new();
    for key in run.losses(baseline) {
        by_environment.entry(key.environment).or_default().push(key.id);
    }
    let describe = |(name, ids): (String, Vec<String>)| {
        let example = if ids.len() == 1 { ":" } else { ", such as" };
        format!("{name} lost {} that the baseline tested{example} {}", cells(ids.len()), ids[0])
    };
    by_environment.into_iter().map(describe).collect()
}

fn incompleteness(run: &Run) -> Option<String> {
    let unfinished = run.cells.iter().filter(|cell| cell.rounds_left > 0).count();
    let lacks_shards = run.environments.iter().any(|environment| !environment.shards.is_empty());
    let mut details = Vec::new();
    if !run.pending.is_empty() {
        details.push(format!("no result for {}", cells(run.pending.len())));
    }
    if unfinished > 0 {
        details.push(format!("rounds are left for {}", cells(unfinished)));
    }
    if lacks_shards {
        details.push("shards are missing".into());
    }
    match details.is_empty() {
        true => (!run.complete).then(|| "the run is incomplete".into()),
        false => Some(format!("the run is incomplete: {}", details.join("; "))),
    }
}

/// What should have tested something, and did not.
fn idleness(run: &Run) -> Vec<String> {
    if run.tally().tested() == 0 {
        return vec!["no cell ran".into()];
    }
    let mut idle: Vec<String> = run.notes.iter().filter(|note| note.starts_with(DOUBT)).cloned().collect();
    let by_environment = run.cells_by_environment();
    for environment in run.environments.iter().filter(|one| one.is_usable() && one.is_required()) {
        let own = by_environment.get(environment.name.as_str()).into_iter().flat_map(|cells| cells.values().copied());
        let tally = Tally::of(own.clone());
        let is_waiting = run.pending.iter().any(|key| key.environment == environment.name);
        if tally.tested() + tally.error == 0 && !is_waiting {
            let why = own.filter_map(|cell| cell.reason.as_ref()).next().map(|why| format!(": {why}"));
            idle.push(format!("no cell ran on {}{}", environment.name, why.unwrap_or_default()));
        }
    }
    idle
}
