//! Cases and programs, written as scenarios.

use std::collections::BTreeSet;

use cushare_cuda::constants::RESULT;
use cushare_record::{Environment, Outcome};

use crate::cause::Cause;
use crate::program::Program;
use crate::shrink::Case;
use crate::trial::Seen;

/// A confirmed difference between the drivers.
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

fn quote(text: &str) -> String {
    let escape = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if letter.is_control() => format!("\\u{:04X}", u32::from(letter)),
        _ => letter.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

/// The keys of a rule that expects this. Empty for plain success.
fn rule(seen: Seen) -> String {
    let result = match seen.outcome {
        None | Some(Outcome::SUCCESS) => return seen.value.map(|value| format!("value = {value}")).unwrap_or_default(),
        Some(Outcome::Code(code)) => RESULT.short_name(code.into()).map_or(code.to_string(), quote),
        Some(Outcome::Crash(_)) => quote("crash"),
        Some(Outcome::Exit(_)) => quote("any"),
        Some(outcome) => quote(&outcome.short()),
    };
    format!("result = {result}")
}

fn expectation(seen: Seen) -> String {
    match rule(seen) {
        rule if rule.is_empty() => rule,
        rule => rule
            .strip_prefix("result = ")
            .map_or(format!(", expect = {{ {rule} }}"), |result| format!(", expect = {result}")),
    }
}

/// Keeps `diff` from comparing a value that the search did not.
fn ending(program: &Program, at: usize, seen: Seen) -> Option<String> {
    let unjudged = seen.outcome?.is_success() && seen.value.is_none() && program.lines().nth(at)?.call.has_value();
    Some(if unjudged { ", varies = true".into() } else { expectation(seen) })
}

fn label(environment: &Environment) -> String {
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
    let title = quote(&format!("A generated program behaves as on {}", label(environment)));
    format!("title = {title}\ntags = [\"explore\"]\n\n{}", program.body(|at| ending(program, at, seen[at])))
}

impl Finding {
    pub(crate) fn new(cause: &Cause, case: &Case, environments: [&Environment; 2]) -> Self {
        let [first, second] = environments;
        let line = case.line();
        let title = format!(
            "{} gives {} on {}, and {} on {}",
            line.call.name,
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
        let step = |at: usize| {
            let seen = [case.trial.0[0][at], case.trial.0[1][at]];
            let Some((version, side)) = distinct.as_ref().filter(|_| seen[0] != seen[1]) else {
                return ending(&case.program, at, seen[0]);
            };
            let keys = |seen| Some(rule(seen)).filter(|rule| !rule.is_empty()).unwrap_or("result = \"SUCCESS\"".into());
            Some(format!(
                ", decides = true, expect = [\n    {{ when = {{ driver = \"{version}\" }}, {} }},\n    {{ {} }},\n  ]",
                keys(seen[*side]),
                keys(seen[1 - side])
            ))
        };
        let mut description = "Found by `cushare explore`, shrunk, and confirmed on fresh processes.".to_owned();
        if distinct.is_none() {
            description +=
                &format!(" No condition tells these drivers apart, so it expects what {} does.", label(first));
        }
        if first.simulated || second.simulated {
            description += " What it says of a simulated driver is simulated.";
        }
        let body = case.program.body(step);
        Self {
            name: cause.slug(),
            scenario: format!(
                "title = {}\ndescription = {}\ntags = [\"explore\"]\n\n{body}",
                quote(&title),
                quote(&description)
            ),
            steps: (0..case.program.length()).filter_map(step).count(),
            seen_in: BTreeSet::new(),
            title,
        }
    }
}
