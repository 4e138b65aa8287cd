//! Runs cells under the engine, and stops early when going on would be of no use.

use std::collections::HashMap;
use std::sync::atomic::Ordering;
use std::sync::{Mutex, OnceLock, PoisonError};

use cushare_conductor::{Driver, Host, Options, Provision};
use cushare_record::{Cell, CellKey, Environment, Outcome, Run, Verdict, counterpart};
use cushare_scenario::Plan;

use crate::engine::{self, Job, Schedule};
use crate::store::Recorder;
use crate::terminal::Progress;

/// The kernel driver makes contexts one at a time, and more cells than this only queue; see docs/performance.md.
const GPU_JOBS: usize = 8;

#[derive(Debug)]
pub struct Target {
    pub driver: Driver,
    pub environment: Environment,
}

#[derive(Debug, Clone, Copy)]
pub struct Task<'a> {
    pub target: &'a Target,
    pub plan: &'a Plan,
}

impl Task<'_> {
    pub fn key(&self) -> CellKey {
        CellKey { environment: self.target.environment.name.clone(), id: self.plan.id.clone() }
    }
}

#[derive(Debug)]
pub struct Sitting<'a> {
    pub host: &'a Host,
    pub options: Options,
    pub schedule: Schedule,
    pub baseline: Option<&'a Run>,
    pub shuffle: Option<u64>,
    pub quiet: bool,
}

impl Sitting<'_> {
    pub fn default_jobs(on_gpu: bool) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        if on_gpu { GPU_JOBS } else { cores.clamp(2, 32) }
    }

    /// Returns why it stopped early, if it did.
    pub fn run(&self, mut tasks: Vec<Task<'_>>, recorder: &mut Recorder<'_>) -> Option<String> {
        let stopped = OnceLock::new();
        let stop = |why: String| {
            stopped.get_or_init(|| why);
            self.host.cancel.store(true, Ordering::Relaxed);
        };
        self.arrange(&mut tasks);
        let (skipped, tasks): (Vec<Task<'_>>, Vec<Task<'_>>) = tasks.into_iter().partition(|task| {
            self.host.skip_reason(task.plan, &task.target.driver, task.target.environment.bits, self.options).is_some()
        });
        let rounds = self.schedule.stress.map_or(1, |count| count.get().into());
        let progress = Progress::new(skipped.len() as u64 + tasks.len() as u64 * rounds, self.quiet);
        let before: HashMap<(&str, &str), &Cell> = self
            .baseline
            .iter()
            .flat_map(|run| &run.cells)
            .map(|cell| ((cell.environment.as_str(), cell.id.as_str()), cell))
            .collect();
        let recorder = Mutex::new(recorder);
        let work = |Task { target, plan }: Task<'_>| {
            let Ok(mut cell) = self.host.run(plan, &target.driver, target.environment.bits, self.options) else {
                return true;
            };
            let hung = cell.steps.iter().any(|step| step.actual == Some(Outcome::Hang) && step.failed());
            let dead = (hung || cell.verdict == Verdict::Error)
                .then(|| self.host.unresponsive(&target.driver, target.environment.bits))
                .flatten();
            if self.host.is_cancelled() && (hung || cell.verdict == Verdict::Error) {
                // The check was cut short, so whether this says anything about the driver is not known.
                return true;
            }
            if let Some(why) = dead {
                // As an error it is run again on --resume, and its steps still show what came before.
                (cell.verdict, cell.reason) = (Verdict::Error, Some(format!("the GPU stopped answering: {why}")));
                stop(format!(
                    "The GPU stopped answering on {}, so the run stopped early: {why}",
                    target.environment.name
                ));
            }
            let old = self.baseline.and_then(|baseline| counterpart(baseline, &target.environment));
            if let Some(old) = old.and_then(|old| before.get(&(old.name.as_str(), plan.id.as_str()))) {
                cell.excuse(old);
            }
            let passed = matches!(cell.verdict, Verdict::Pass | Verdict::Skip | Verdict::Known);
            match recorder.lock().unwrap_or_else(PoisonError::into_inner).add(cell) {
                Ok(cell) => progress.cell(cell, plan, &target.environment, &target.driver),
                Err(failure) => {
                    stop(format!("The run stopped early: {}", cushare_conductor::without_folders(&failure.to_string())))
                }
            }
            passed
        };
        for task in skipped {
            work(task);
        }
        self.host.keep_warm(8 + 2 * self.schedule.jobs);
        let jobs: Vec<Job> = tasks.iter().map(|task| self.job(task)).collect();
        if !jobs.is_empty()
            && let Err(failure) =
                engine::execute(self.host.scratch(), &jobs, self.schedule, &self.host.cancel, |job| work(tasks[job]))
        {
            stop(cushare_conductor::without_folders(&failure.to_string()));
        }
        stopped.into_inner().or(self.host.is_cancelled().then(|| "The run was interrupted.".into()))
    }

    /// A cell on warm processes takes milliseconds, and each one more at a time would need more of them made.
    fn job(&self, task: &Task<'_>) -> Job {
        let warm =
            self.options.provision == Provision::Fast && !task.target.environment.simulated && task.plan.is_all_warm();
        match (task.plan.exclusive, warm) {
            (true, _) => Job::Exclusive,
            (false, true) => Job::Half,
            (false, false) => Job::Single,
        }
    }

    /// Environment by environment, so that warm processes are of use. Warm cells go first, since the making of a
    /// context holds up every other process's calls, and exclusive ones last, since the GPU must drain for them.
    fn arrange(&self, tasks: &mut [Task<'_>]) {
        for tasks in tasks.chunk_by_mut(|a, b| std::ptr::eq(a.target, b.target)) {
            match self.shuffle {
                Some(seed) => fastrand::Rng::with_seed(seed).shuffle(tasks),
                None => tasks.sort_by_cached_key(|task| self.job(task)),
            }
        }
    }
}
