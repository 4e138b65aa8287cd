//! Runs a schedule, and says what went wrong.

use cushare_conductor::{Driver, Host, Options, Provision};
use cushare_record::{Outcome, Verdict};
use cushare_scenario::Embedded;

use super::schedule::Schedule;
use super::story::Story;
use crate::trial::Untried;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Symptom {
    /// A crash or a hang. Which of the two, and in which call, can differ from run to run.
    Death,
    WrongData,
    /// This call gave another result than it does in the written order.
    Result(&'static str, Outcome),
}

/// The first step that went wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Mishap {
    pub symptom: Symptom,
    pub outcome: Outcome,
    /// Its place in the story.
    pub beat: usize,
    pub round: u32,
}

/// What a schedule is run on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Processes {
    Warm,
    /// New, with light contexts.
    Light,
    Fresh,
}

#[derive(Debug, Clone, Copy)]
pub struct Rig<'a> {
    pub host: &'a Host,
    pub driver: &'a Driver,
}

impl Rig<'_> {
    pub fn run(&self, story: &Story, schedule: &Schedule, on: Processes) -> Result<Option<Mishap>, Untried> {
        let plans = schedule.document(story).load("explore", &Embedded::default());
        let mut plans =
            plans.map_err(|problems| Untried::Failed(problems.iter().map(ToString::to_string).collect()))?;
        let plan = &mut plans[0];
        plan.fresh = on != Processes::Warm;
        let provision = if on == Processes::Fresh { Provision::Fresh } else { Provision::Warm };
        let options = Options { provision, keep_going: false, allow_faults: false };
        let cell = self.host.run(plan, self.driver, 64, options).map_err(|_| Untried::Cancelled)?;
        if matches!(cell.verdict, Verdict::Skip | Verdict::Error) {
            return Err(Untried::Failed(cell.reason.unwrap_or_default()));
        }
        let first = cell.steps.iter().zip(schedule.steps()).find(|(step, _)| step.failed());
        Ok(first.and_then(|(step, beat)| {
            let (outcome, planned) = (step.actual?, &story.beats[beat].step);
            let symptom = match outcome {
                Outcome::Crash(_) | Outcome::Hang => Symptom::Death,
                _ if outcome == planned.rules[0].result => Symptom::WrongData,
                _ => Symptom::Result(planned.call.name, outcome),
            };
            Some(Mishap { symptom, outcome, beat, round: step.round.unwrap_or(1) })
        }))
    }
}
