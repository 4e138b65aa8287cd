//! A shrunk schedule's cause, and its scenario over trials.

use std::collections::BTreeSet;

use cushare_cuda::Effect;
use cushare_record::{Environment, Frequency, Outcome};
use cushare_scenario::syntax::{Document, Trials};

use super::rig::{Mishap, Symptom};
use super::schedule::Schedule;
use super::shrink::Shrunk;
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
    /// Nothing is, or nothing is known to matter, and this call went wrong.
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

    /// What is left in a shrunk schedule: a race, an order, or one of each. There is always something.
    pub fn left_in(story: &Story, shrunk: &Shrunk, mishap: Mishap) -> Vec<Self> {
        let call = |at: usize| story.beats[at].step.call.name;
        let first = Self::all(story, &shrunk.schedule).into_iter().next();
        let Some(first) = first.filter(|_| shrunk.is_finished) else { return vec![Self::Call(call(mishap.beat))] };
        // A race takes its own steps out of their order, so mostly only the others say anything more. But a release that
        // has overtaken another is the likelier cause, and shrinking cannot put it back without ending the race.
        let is_racing = |at: usize| shrunk.schedule.races().any(|slot| slot.contains(&at));
        let is_release = |at: usize| matches!(story.beats[at].step.call.effect, Effect::Releases(_));
        let are_releases = |early: usize, late: usize| is_release(early) && is_release(late);
        let inversions = shrunk.schedule.inversions().into_iter();
        let telling =
            inversions.filter(|&(early, late)| are_releases(early, late) || !(is_racing(early) || is_racing(late)));
        let likeliest = telling.min_by_key(|&(early, late)| (!are_releases(early, late), early - late));
        let order = likeliest.map(|(early, late)| Self::Order(call(early), call(late)));
        let second = order.filter(|order| *order != first);
        [first].into_iter().chain(second).collect()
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
pub fn finding(story: &Story, shrunk: &Shrunk, mishaps: &[Mishap], trials: usize, on: &Environment) -> Finding {
    let (schedule, triggers) = (&shrunk.schedule, Trigger::left_in(story, shrunk, mishaps[0]));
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
    let mut title = format!("{what} {}", Vec::from_iter(triggers.iter().map(Trigger::words)).join(", and "));
    if !shrunk.is_finished {
        title += "; the time ran out before its cause was found";
    }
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
    Finding {
        name: triggers[0].slug(),
        title,
        steps: schedule.steps().count(),
        seen_in,
        scenario: document.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use cushare_scenario::{Embedded, Facts, load_text};

    use super::*;

    const POOL: &str = "title = 'A pool'
steps = [
  { call = 'cuMemPoolCreate', out = 'pool' },
  { call = 'cuCtxSynchronize' },
  { call = 'cuMemAllocFromPoolAsync', pool = 'pool', out = 'buffer' },
  { call = 'cuMemFree', ptr = 'buffer' },
  { call = 'cuMemPoolDestroy', pool = 'pool' },
]";

    fn title(slots: &[&[usize]], is_finished: bool) -> String {
        let plan = load_text("pool", POOL, &Embedded::default()).unwrap().remove(0);
        let story = Story::of(&plan, &Facts::default(), None).unwrap();
        let shrunk = Shrunk { schedule: Schedule(slots.iter().map(|slot| slot.to_vec()).collect()), is_finished };
        let crash = Mishap { symptom: Symptom::Death, outcome: Outcome::Crash(8), beat: 2, round: 2 };
        finding(&story, &shrunk, &[crash; 2], 8, &Environment::default()).title
    }

    #[test]
    fn a_race_does_not_take_the_blame_for_an_order_that_is_needed_too() {
        let race = "A process can crash when cuCtxSynchronize and cuMemPoolCreate run at once";
        assert_eq!(title(&[&[0, 1], &[2], &[3], &[4]], true), race);
        assert_eq!(
            title(&[&[0, 1], &[2], &[4], &[3]], true),
            format!("{race}, and when cuMemPoolDestroy comes before cuMemFree")
        );
    }

    #[test]
    fn a_racing_release_that_has_overtaken_another_is_named() {
        assert_eq!(
            title(&[&[0], &[2], &[1, 4], &[3]], true),
            "A process can crash when cuCtxSynchronize and cuMemPoolDestroy run at once, \
             and when cuMemPoolDestroy comes before cuMemFree"
        );
    }

    #[test]
    fn a_schedule_that_was_not_shrunk_to_the_end_names_no_cause() {
        let expected = "A process can crash in cuMemAllocFromPoolAsync; the time ran out before its cause was found";
        assert_eq!(title(&[&[0, 1], &[2], &[4], &[3]], false), expected);
    }
}
