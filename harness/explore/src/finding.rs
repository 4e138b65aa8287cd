//! Cases and programs, written as scenarios.

use std::collections::BTreeSet;

use cushare_record::{Environment, Outcome};
use cushare_scenario::syntax::{Document, Rule, Step};

use crate::cause::Cause;
use crate::program::Program;
use crate::shrink::Case;
use crate::trial::Seen;

pub const TAG: &str = "explore";

/// A confirmed difference between two drivers, or fault of one.
#[derive(Debug, Clone)]
pub struct Finding {
    /// Fit for a file's name.
    pub name: String,
    pub title: String,
    pub steps: usize,
    /// The calls that showed it, in any program.
    pub seen_in: BTreeSet<&'static str>,
    pub scenario: String,
}

/// Makes the step expect what was seen. Returns false if the step was not taken.
fn expect(step: &mut Step, seen: Seen) -> bool {
    let Some(outcome) = seen.outcome else { return false };
    // This keeps `diff` from comparing a value that the search did not.
    step.varies = outcome.is_success() && seen.value.is_none() && step.call.has_value();
    step.rules = vec![rule(seen)];
    true
}

fn rule(seen: Seen) -> Rule {
    Rule::always(seen.outcome.unwrap_or(Outcome::SUCCESS), seen.value)
}

pub fn label(environment: &Environment) -> String {
    environment.driver.clone().filter(|_| !environment.simulated).unwrap_or(environment.name.clone())
}

fn describe(seen: Seen) -> String {
    match (seen.outcome, seen.value) {
        (Some(Outcome::SUCCESS), Some(value)) => format!("the value {value}"),
        (Some(outcome), _) => outcome.to_string(),
        (None, _) => "no result".into(),
    }
}

/// A program as a scenario that expects what one driver did.
pub fn transcript(program: &Program, seen: &[Seen], environment: &Environment) -> String {
    let title = format!("A generated program behaves as on {}", label(environment));
    let document = program.document(&title, |at, step| expect(step, seen[at]));
    Document { tags: vec![TAG.into()], ..document }.to_string()
}

impl Finding {
    pub(crate) fn new(cause: &Cause, case: &Case, environments: [&Environment; 2]) -> Self {
        let [first, second] = environments;
        let line = case.line();
        let title = format!(
            "{} gives {} on {}, and {} on {}",
            cause.lead(line.call.name),
            describe(case.seen[0]),
            label(first),
            describe(case.seen[1]),
            label(second)
        );
        // A condition can tell two drivers apart only by their versions.
        let version = |environment: &Environment, other: &Environment| {
            environment.driver.clone().filter(|_| environment.driver != other.driver)
        };
        let distinct =
            version(second, first).map(|version| (version, 1)).or(version(first, second).map(|version| (version, 0)));
        let finish = |at: usize, step: &mut Step| {
            let seen = [case.trial.0[0][at], case.trial.0[1][at]];
            let Some((version, side)) = distinct.as_ref().filter(|_| seen[0] != seen[1]) else {
                return expect(step, seen[0]);
            };
            let when = vec![("driver".into(), vec![version.clone()])];
            step.rules = vec![Rule { when, ..rule(seen[*side]) }, rule(seen[1 - side])];
            step.decides = true;
            true
        };
        let mut description = "Found by `cushare explore`, shrunk, and confirmed on fresh processes.".to_owned();
        if distinct.is_none() {
            description +=
                &format!(" No condition tells these drivers apart, so it expects what {} does.", label(first));
        }
        if first.simulated || second.simulated {
            description += " What it says of a simulated driver is simulated.";
        }
        let document = case.program.document(&title, finish);
        let document = Document { description: Some(description), tags: vec![TAG.into()], ..document };
        Self {
            name: cause.slug(),
            scenario: document.to_string(),
            steps: document.steps.len(),
            seen_in: BTreeSet::new(),
            title,
        }
    }
}
