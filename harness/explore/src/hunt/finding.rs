//! A shrunk schedule's cause, and its scenario over trials.

use std::collections::BTreeSet;

use cushare_record::{Environment, Frequency, Outcome};
use cushare_scenario::syntax::{Document, Trials};

use super::rig::{Mishap, Symptom};
use super::schedule::Schedule;
use super::story::Story;
use crate::finding::{Finding, TAG, label};

/// The chance that a finding's scenario does not show it, if its rate is as was seen less one trial.
const MISS: f64 = 0.001;

/// What is unusual in a schedule.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Trigger {
    /// Two calls at once, in alphabetical order.
    Race(&'static str, &'static str),
    /// The first call was written after the second, and is made before it.
    Order(&'static str, &'static str),
    /// Nothing is, and this call went wrong.
    Call(&'static str),
}

impl Trigger {
    pub fn race(one: &'static str, other: &'static str) -> Self {
        Self::Race(one.min(other), one.max(other))
    }

    /// All that a schedule has: its races, and then its inversions, the nearest first.
    pub fn all(story: &Story, schedule: &Schedule) -> Vec<Self> {
        let call = |at: usize| story.beats[at].step.call.name;
        let mut triggers = Vec::new();
        for slot in schedule.races() {
            for (place, &first) in slot.iter().enumerate() {
                let race = |&other: &usize| Self::race(call(first), call(other));
                triggers.extend(slot[place + 1..].iter().map(race));
            }
        }
        let mut inversions = schedule.inversions();
        inversions.sort_by_key(|(early, late)| early - late);
        triggers.extend(inversions.into_iter().map(|(early, late)| Self::Order(call(early), call(late))));
        triggers
    }

    pub fn of(story: &Story, shrunk: &Schedule, mishap: Mishap) -> Self {
        Self::all(story, shrunk).into_iter().next().unwrap_or(Self::Call(story.beats[mishap.beat].step.call.name))
    }

    fn slug(&self) -> String {
        match self {
            Self::Race(first, second) => format!("{first}-races-{second}"),
            Self::Order(first, second) => format!("{first}-before-{second}"),
            Self::Call(call) => (*call).into(),
        }
    }

    fn words(&self) -> String {
        match self {
            Self::Race(first, second) if first == second => format!("when two calls of {first} run at once"),
            Self::Race(first, second) => format!("when {first} and {second} run at once"),
            Self::Order(first, second) => format!("when {first} comes before {second}"),
            Self::Call(call) => format!("in {call}"),
        }
    }
}

/// `mishaps` are those of `trials` runs on fresh processes. There are at least two, with one symptom.
pub fn finding(story: &Story, schedule: &Schedule, mishaps: &[Mishap], trials: usize, on: &Environment) -> Finding {
    let trigger = Trigger::of(story, schedule, mishaps[0]);
    let hangs = mishaps.iter().filter(|mishap| mishap.outcome == Outcome::Hang).count();
    let (what, results) = match mishaps[0].symptom {
        Symptom::Death => {
            let verb = match hangs {
                0 => "crash",
                _ if hangs == mishaps.len() => "hang",
                _ => "crash or hang",
            };
            (format!("A process can {verb}"), vec![Outcome::Crash(0), Outcome::Hang])
        }
        Symptom::WrongData => ("A read can give wrong data".into(), vec![Outcome::SUCCESS]),
        Symptom::Result(call, outcome) => (format!("{call} can give {outcome}"), vec![outcome]),
    };
    let title = format!("{what} {}", trigger.words());
    let rate = (mishaps.len() - 1) as f64 / trials as f64;
    let count = (MISS.ln() / (1.0 - rate).ln()).ceil() as u32;
    let mut description =
        format!("Found by `cushare explore` on {}, in {} of {trials} fresh trials.", label(on), mishaps.len());
    if on.simulated {
        description += " That driver is simulated.";
    }
    let document = Document {
        title: title.clone(),
        description: Some(description),
        tags: vec![TAG.into()],
        trials: Some(Trials { count, results, expect: Frequency::Some }),
        ..schedule.document(story)
    };
    let seen_in = BTreeSet::from_iter(mishaps.iter().map(|mishap| story.beats[mishap.beat].step.call.name));
    Finding { name: trigger.slug(), title, steps: schedule.steps().count(), seen_in, scenario: document.to_string() }
}
