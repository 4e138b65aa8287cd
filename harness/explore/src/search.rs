//! The loop: generate, compare, shrink, group, confirm.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use cushare_conductor::{Driver, Host, Provision};
use cushare_record::Environment;

use crate::cause::Cause;
use crate::finding::{self, Finding};
use crate::generator::{Coverage, Generator};
use crate::program::Program;
use crate::quota::Quota;
use crate::shrink::Case;
use crate::trial::{Bench, Untried};

/// How often a difference must show again, on fresh processes.
const CONFIRMATIONS: usize = 3;
/// Once a cause is known, a shorter example is worth confirming only while the one in hand is longer than this.
const SHORT_ENOUGH: usize = 12;

#[derive(Debug)]
pub struct Search<'a> {
    pub host: &'a Host,
    pub drivers: [&'a Driver; 2],
    pub environments: [&'a Environment; 2],
    pub seed: u64,
    pub time: Duration,
    pub programs: Option<usize>,
    /// With 0, differences are only counted.
    pub findings: Option<usize>,
    pub jobs: usize,
    /// Whether to report every program as an [`Event::Transcript`].
    pub transcripts: bool,
}

#[derive(Debug)]
pub enum Event<'a> {
    Progress(&'a Summary),
    /// A new finding, or a shorter example of one.
    Found(&'a Finding),
    /// A program's number, and the program as a scenario that expects what the first driver did.
    Transcript(usize, String),
}

#[derive(Debug, Clone, Default)]
pub struct Summary {
    pub programs: usize,
    pub steps: usize,
    /// Programs on which the drivers differed, or the one went wrong, before any confirmation.
    pub differing: usize,
    /// Shrunk differences that did not show again on fresh processes.
    pub unconfirmed: usize,
    /// With one driver, orders of calls that it refused alike in every trial.
    pub refused: usize,
    /// Programs that could not be run, and why the last could not.
    pub untried: usize,
    pub last_error: Option<String>,
    /// The search ended because programs kept failing to run.
    pub gave_up: bool,
    pub findings: Vec<Finding>,
    pub coverage: Coverage,
    pub elapsed: Duration,
}

#[derive(Debug)]
struct State {
    generator: Generator,
    quota: Quota,
    summary: Summary,
    /// How differences looked before they were shrunk: in outline, and with their objects.
    outlines: HashSet<String>,
    shrunk: HashSet<String>,
    /// Time spent on differences whose outline was known.
    revisiting: Duration,
    confirming: BTreeSet<Cause>,
    symptoms: BTreeMap<String, BTreeSet<&'static str>>,
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Search<'_> {
    pub fn run(&self, report: &(impl Fn(Event<'_>) + Sync)) -> Summary {
        let started = Instant::now();
        let state = Mutex::new(State {
            generator: Generator::new(self.seed),
            quota: Quota::new(started, self.time, self.programs, self.findings),
            summary: Summary::default(),
            outlines: HashSet::new(),
            shrunk: HashSet::new(),
            revisiting: Duration::ZERO,
            confirming: BTreeSet::new(),
            symptoms: BTreeMap::new(),
        });
        self.host.keep_warm(4 * self.jobs + 4);
        let work = || {
            while let Some((number, program)) = self.next(&state) {
                let result = self.examine(number, program, &state, started, report);
                let state = &mut *lock(&state);
                state.quota.settle(result, &mut state.summary);
                report(Event::Progress(&state.summary));
            }
        };
        std::thread::scope(|threads| (0..self.jobs).for_each(|_| drop(threads.spawn(work))));
        let mut state = state.into_inner().unwrap_or_else(PoisonError::into_inner);
        for finding in &mut state.summary.findings {
            finding.seen_in = state.symptoms.remove(&finding.name).unwrap_or_default();
        }
        Summary { coverage: state.generator.coverage, elapsed: started.elapsed(), ..state.summary }
    }

    fn next(&self, state: &Mutex<State>) -> Option<(usize, Program)> {
        let state = &mut *lock(state);
        let number = state.quota.issue(&state.summary).filter(|_| !self.host.is_cancelled())?;
        Some((number, state.generator.program()))
    }

    fn examine(
        &self,
        number: usize,
        program: Program,
        state: &Mutex<State>,
        started: Instant,
        report: &impl Fn(Event<'_>),
    ) -> Result<(), Untried> {
        let bench = Bench { host: self.host, drivers: self.drivers };
        let trial = bench.run(&program, Provision::Warm)?;
        if self.transcripts {
            report(Event::Transcript(number, finding::transcript(&program, &trial.0[0], self.environments[0])));
        }
        let (case, familiar) = {
            let state = &mut *lock(state);
            state.summary.programs += 1;
            state.summary.steps += program.length();
            let Some(case) = Case::of(program, trial) else { return Ok(()) };
            state.summary.differing += 1;
            let outline = format!("{} {:?}", case.line().call.name, case.seen.map(|seen| seen.outcome));
            let familiar = !state.outlines.insert(outline.clone());
            // One common difference must not use up the time in which rare ones would be found.
            let over_budget = familiar && state.revisiting * 3 > started.elapsed() * self.jobs as u32;
            if self.findings == Some(0)
                || over_budget
                || !state.shrunk.insert(format!("{outline} {}", case.line().about))
            {
                return Ok(());
            }
            (case, familiar)
        };
        let began = Instant::now();
        let case = case.shrink(&bench)?;
        let cause = Cause::of(&case);
        let finding = Finding::new(&cause, &case, self.environments);
        {
            let state = &mut *lock(state);
            state.revisiting += if familiar { began.elapsed() } else { Duration::ZERO };
            state.symptoms.entry(finding.name.clone()).or_default().insert(case.line().call.name);
            let known = state.summary.findings.iter().find(|known| known.name == finding.name);
            if known.is_some_and(|known| known.steps <= finding.steps.max(SHORT_ENOUGH))
                || !state.confirming.insert(cause.clone())
            {
                return Ok(());
            }
        }
        let confirmed = confirm(&bench, &case);
        let state = &mut *lock(state);
        state.confirming.remove(&cause);
        if confirmed? {
            report(Event::Found(&finding));
            state.summary.findings.retain(|known| known.name != finding.name);
            state.summary.findings.push(finding);
        } else {
            state.summary.unconfirmed += 1;
        }
        Ok(())
    }
}

fn confirm(bench: &Bench<'_>, case: &Case) -> Result<bool, Untried> {
    for _ in 0..CONFIRMATIONS {
        if bench.run(&case.program, Provision::Fresh)? != case.trial {
            return Ok(false);
        }
    }
    Ok(true)
}
