//! Cases and programs, written as scenarios.

use std::collections::BTreeSet;

use cushare_record::{Frequency, Outcome, Trials};
use cushare_scenario::syntax::{Document, Item, Rule};

use crate::cause::Cause;
use crate::confirm::{Confirmation, FAULT_TRIALS};
use crate::oracle::{Case, Observed, Oracle, Symptom, Target, Tester};
use crate::program::Program;

const TAG: &str = "explore";
const CRASH_OR_HANG: [Outcome; 2] = [Outcome::Crash(0), Outcome::Hang];
/// The chance that a fault's scenario does not show it, if its rate is as was seen less one trial.
const MISS: f64 = 0.001;

/// A difference between two drivers or a fault of one, as a scenario.
#[derive(Debug, Clone)]
pub struct Finding {
    /// Fit for a file's name.
    pub name: String,
    pub title: String,
    pub is_confirmed: bool,
    pub steps: usize,
    /// The calls that showed it, in any program.
    pub seen_in: BTreeSet<&'static str>,
    pub scenario: String,
}

impl Finding {
    pub(crate) fn confirmed(
        tester: &Tester<'_>,
        case: &Case,
        causes: &[Cause],
        is_shrunk: bool,
        confirmation: &Confirmation,
    ) -> Self {
        let mut document = match tester.oracle {
            Oracle::Driver(oracle) => difference(case, &causes[0], [oracle, tester.target]),
            Oracle::Documentation => fault(case, causes, confirmation, tester.target),
        };
        if !is_shrunk {
            document.title += "; the time ran out before its cause was found";
        }
        let mut finding = Self::new(causes[0].slug(), tester, case, document);
        finding.seen_in.extend(confirmation.hits.iter().map(|hit| case.program.call(hit.step).name));
        finding
    }

    /// Equal crashes get one name. The scenario expects none, so it fails if the crash comes back.
    pub(crate) fn unconfirmed(tester: &Tester<'_>, case: &Case) -> Option<Self> {
        let crash = case.failure.crash?;
        let (crashed, document) = match (tester.oracle, case.failure.symptom) {
            (Oracle::Driver(oracle), Symptom::Difference(_, outcomes)) => {
                let side = usize::from(outcomes[0] != Some(crash));
                // What the other driver did after that step says nothing of this one.
                let until_the_crash = case.observed.iter().take_while(|both| both[side].outcome != Some(crash)).count();
                let document = expecting(&case.program, &case.observed[..=until_the_crash], 1 - side, None);
                ([oracle, tester.target][side], document)
            }
            _ => (tester.target, case.program.document()),
        };
        let description = "Seen by `cushare explore`, but not confirmed on fresh processes. It may be rare, or be due \
                           to an earlier program in the same process. This scenario fails if it happens again.";
        let document = Document {
            title: format!("Unconfirmed: {} gave {crash} on {}", case.call(), crashed.label()),
            description: Some(description.into()),
            tags: vec!["unconfirmed".into()],
            trials: Some(Trials {
                count: FAULT_TRIALS as u32,
                results: CRASH_OR_HANG.into(),
                expected: Frequency::None,
                bug: false,
            }),
            ..document
        };
        let name = format!("unconfirmed-{}-in-{}", crash.short(), case.call());
        Some(Self { is_confirmed: false, ..Self::new(name, tester, case, document) })
    }

    fn new(name: String, tester: &Tester<'_>, case: &Case, mut document: Document) -> Self {
        let is_oracle_simulated = matches!(tester.oracle, Oracle::Driver(oracle) if oracle.environment.simulated);
        if is_oracle_simulated || tester.target.environment.simulated {
            *document.description.get_or_insert_default() += " What it says of a simulated driver is simulated.";
        }
        document.tags.insert(0, TAG.into());
        let scenario = document.to_string();
        Self {
            name,
            title: document.title,
            is_confirmed: true,
            steps: case.program.length(),
            seen_in: [case.call()].into(),
            scenario,
        }
    }
}

/// A program as a scenario that expects what the oracle's driver did.
pub fn transcript(program: &Program, observed: &[[Observed; 2]], oracle: Target<'_>) -> String {
    let title = format!("A generated program behaves as on {}", oracle.label());
    Document { title, tags: vec![TAG.into()], ..expecting(program, observed, 0, None) }.to_string()
}

/// Expects what the driver on one side did, and leaves out the steps that it could not take. Given the version of the
/// other driver, it expects what that did too.
fn expecting(program: &Program, observed: &[[Observed; 2]], side: usize, other_version: Option<&String>) -> Document {
    let rule = |seen: Observed| Rule::always(seen.outcome.unwrap_or(Outcome::SUCCESS), seen.value);
    let mut document = program.document();
    for (item, both) in std::mem::take(&mut document.steps).into_iter().zip(observed) {
        let Item::Step(mut step) = item else { unreachable!("two drivers take their steps in turn, and once") };
        step.rules = vec![rule(both[side])];
        if let Some(version) = other_version
            && both[0] != both[1]
        {
            step.rules.insert(0, Rule { when: vec![("driver".into(), vec![version.clone()])], ..rule(both[1 - side]) });
            step.decides = true;
        } else if let Some(outcome) = both[side].outcome {
            // This keeps `diff` from comparing a value that the search did not.
            step.varies = outcome.is_success() && both[side].value.is_none() && step.call.has_value();
        } else {
            continue;
        }
        document.steps.push(Item::Step(step));
    }
    document
}

fn difference(case: &Case, cause: &Cause, drivers: [Target<'_>; 2]) -> Document {
    let differing = case.observed.iter().find(|both| both[0] != both[1]).into_iter().flatten();
    let result = |(seen, driver): (&Observed, Target<'_>)| match (seen.outcome, seen.value) {
        (Some(Outcome::SUCCESS), Some(value)) => format!("the value {value} on {}", driver.label()),
        (Some(outcome), _) => format!("{outcome} on {}", driver.label()),
        (None, _) => format!("no result on {}", driver.label()),
    };
    let results = Vec::from_iter(differing.zip(drivers).map(result)).join(", and ");
    let subject = if matches!(cause, Cause::Changed(..)) { "it" } else { case.call() };
    let mut description = "Found by `cushare explore`, shrunk, and confirmed on fresh processes.".to_owned();
    // A condition can tell two drivers apart only by their versions.
    let document = match drivers.map(|driver| driver.environment.driver.as_ref()) {
        [first, second] if first == second => {
            description +=
                &format!(" No condition tells these drivers apart, so it expects what {} does.", drivers[0].label());
            expecting(&case.program, &case.observed, 0, None)
        }
        [first, None] => expecting(&case.program, &case.observed, 1, first),
        [_, second] => expecting(&case.program, &case.observed, 0, second),
    };
    Document {
        title: format!("{} {subject} gives {results}", cause.words()),
        description: Some(description),
        ..document
    }
}

/// A scenario over enough trials to show the fault in some.
fn fault(case: &Case, causes: &[Cause], confirmation: &Confirmation, target: Target<'_>) -> Document {
    let Confirmation { hits, trials } = confirmation;
    let hangs = hits.iter().filter(|hit| hit.crash == Some(Outcome::Hang)).count();
    let (claim, results) = match case.failure.symptom {
        Symptom::WrongData => ("A read can give wrong data".into(), vec![Outcome::SUCCESS]),
        Symptom::WrongResult(call, outcome) => (format!("{call} can give {outcome}"), vec![outcome]),
        _ if hangs == 0 => ("A process can crash".into(), CRASH_OR_HANG.into()),
        _ if hangs == hits.len() => ("A process can hang".into(), CRASH_OR_HANG.into()),
        _ => ("A process can crash or hang".into(), CRASH_OR_HANG.into()),
    };
    let rate = (hits.len() - 1) as f64 / *trials as f64;
    let count = (MISS.ln() / (1.0 - rate).ln()).ceil() as u32;
    let description =
        format!("Found by `cushare explore` on {}, in {} of {trials} fresh trials.", target.label(), hits.len());
    Document {
        title: format!("{claim} {}", Vec::from_iter(causes.iter().map(Cause::words)).join(", and ")),
        description: Some(description),
        trials: Some(Trials { count, results, expected: Frequency::Some, bug: false }),
        ..case.program.document()
    }
}

#[cfg(test)]
mod tests {
    use cushare_conductor::{Driver, Host};
    use cushare_record::Environment;
    use cushare_scenario::{Embedded, Facts, load_text};

    use super::*;
    use crate::oracle::Failure;
    use crate::schedule::Schedule;

    const POOL: &str = "title = 'A pool'
steps = [
  { call = 'cuMemPoolCreate', out = 'pool' },
  { call = 'cuCtxSynchronize' },
  { call = 'cuMemAllocFromPoolAsync', pool = 'pool', out = 'buffer' },
  { call = 'cuMemFree', ptr = 'buffer' },
  { call = 'cuMemPoolDestroy', pool = 'pool' },
]";

    fn title(slots: &[&[usize]], is_shrunk: bool) -> String {
        let plan = load_text("pool", POOL, &Embedded::default()).unwrap().remove(0);
        let schedule = Schedule(slots.iter().map(|slot| slot.to_vec()).collect());
        let program = Program::of_plan(&plan, &Facts::default()).unwrap().with_schedule(schedule);
        let failure =
            Failure { symptom: Symptom::CrashOrHang, step: 2, round: Some(2), crash: Some(Outcome::Crash(8)) };
        let case = Case { program, failure, observed: Vec::new() };
        let causes = Cause::of(&case, is_shrunk);
        let target = Target { driver: &Driver::parse("sim").unwrap(), environment: &Environment::default() };
        let tester = Tester { host: &Host::new("unused".into()).unwrap(), target, oracle: Oracle::Documentation };
        Finding::confirmed(&tester, &case, &causes, is_shrunk, &Confirmation { hits: vec![failure; 2], trials: 8 })
            .title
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
