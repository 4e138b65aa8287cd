//! `run`: from the command line to the cells that are to be run, and from their results to the reports.

use std::collections::{HashMap, HashSet};
use std::time::SystemTime;

use cushare_conductor::{Driver, Host, Options, Provision};
use cushare_record::{CellKey, Environment, FORMAT, Run, Verdict};
use cushare_scenario::{Embedded, Plan};

use super::sitting::{Sitting, Target, Task};
use crate::args::{RunArgs, Scope};
use crate::engine::Schedule;
use crate::exit::{Failure, Status};
use crate::project::Project;
use crate::store::{Folder, Recorder, read_run, saved_scope};
use crate::terminal;

pub fn run(args: &RunArgs, embedded: Embedded) -> Result<Status, Failure> {
    // Bad input is refused before the folder is touched, except that resuming has to look there first.
    let claimed = args.resume.then(|| Folder::claim(&args.out)).transpose()?;
    let earlier = claimed.as_ref().map(Folder::existing).transpose()?.flatten();
    let bare = earlier.as_ref().filter(|_| args.scope == Scope::default());
    let saved = bare.and_then(|run| saved_scope(&args.out, run));
    if let Some(run) = bare.filter(|run| run.complete && saved.is_none()) {
        terminal::say("That run is complete already.");
        claimed.iter().try_for_each(|folder| folder.write_reports(run, None))?;
        terminal::summary(run, Some(&args.out));
        return Ok(Status::of(run));
    }
    let scope = saved.unwrap_or_else(|| args.scope.clone());
    if scope.baseline.as_ref().is_some_and(|baseline| Folder::holds(&args.out, baseline)) {
        return Err(Failure::usage(format!(
            "this run would replace its own baseline in {}; give another --out",
            args.out.display()
        )));
    }
    let baseline = scope.baseline.as_deref().map(read_run).transpose()?;
    let project = Project::open(scope.selection.sources.matrix.as_deref(), embedded)?;
    let plans = project.select(&scope.selection)?;
    let drivers = drivers(&project, &scope)?;
    let folder = claimed.map_or_else(|| Folder::claim(&args.out), Ok)?;
    let mut host = project.host()?;
    host.start_timeout = args.start_timeout;
    let targets = probe(&host, &drivers, &project, &scope)?;
    let mut tasks: Vec<Task<'_>> = targets
        .iter()
        .filter(|target| target.environment.is_usable())
        .flat_map(|target| plans.iter().map(move |plan| Task { target, plan }))
        .collect();
    let mut run = Run {
        format: FORMAT,
        tool: env!("CARGO_PKG_VERSION").into(),
        started: humantime::format_rfc3339_millis(SystemTime::now()).to_string(),
        partition: scope.selection.partition.clone(),
        environments: targets.iter().map(|target| target.environment.clone()).collect(),
        ..Run::default()
    };
    let planned: Vec<CellKey> = tasks.iter().map(Task::key).collect();
    terminal::environments(&run.environments);
    if let Some(earlier) = earlier {
        take_over(earlier, &mut run, &planned, &plans)?;
        let done: HashSet<CellKey> = run.cells.iter().map(|cell| cell.key()).collect();
        tasks.retain(|task| !done.contains(&task.key()));
        terminal::say(&format!("Resuming: {} cells are done, {} to go.", done.len(), tasks.len()));
    }
    let real = run.environments.iter().any(|environment| environment.is_usable() && !environment.simulated);
    let schedule = Schedule {
        jobs: args.jobs.map_or_else(|| Sitting::default_jobs(real), usize::from),
        retries: args.retries,
        stress: args.stress_count,
    };
    let provision = if args.fast { Provision::Fast } else { Provision::Fresh };
    let options = Options { provision, allow_faults: scope.allow_faults, keep_going: false };
    let sitting = Sitting {
        host: &host,
        options,
        schedule,
        baseline: baseline.as_ref(),
        shuffle: args.shuffle,
        quiet: args.quiet,
    };
    let mut recorder = Recorder::start(&folder, run, planned, &scope)?;
    let stopped = sitting.run(tasks, &mut recorder);
    let (run, written) = recorder.finish(stopped);
    drop((host, plans));
    let written = written.and_then(|()| folder.write_reports(&run, baseline.as_ref()));
    terminal::summary(&run, written.is_ok().then_some(&folder.path));
    if !run.complete {
        terminal::say(&format!(
            "To finish it: cushare run --resume --out {}",
            cushare_record::shell_quote(&args.out.to_string_lossy())
        ));
    }
    written.map(|()| Status::of(&run))
}

fn drivers(project: &Project, scope: &Scope) -> Result<Vec<Driver>, Failure> {
    let mut drivers: Vec<Driver> = Vec::new();
    for name in &scope.driver {
        let mut driver = project.driver(name)?;
        if !drivers.contains(&driver) {
            // Names keep only the end of a path, so two can look alike.
            if drivers.iter().any(|other| other.name == driver.name) {
                driver.name = format!("{}#{}", driver.name, drivers.len() + 1);
            }
            drivers.push(driver);
        }
    }
    let drivers = if drivers.is_empty() { project.drivers.clone() } else { drivers };
    if let Some(clash) = drivers.iter().find(|driver| drivers.iter().any(|other| other.environment(32) == driver.name))
    {
        return Err(Failure::usage(format!(
            "the driver `{}` has the name of another's 32-bit environment; rename it",
            clash.name
        )));
    }
    if drivers.is_empty() {
        return Err(Failure::usage("the matrix has no drivers; add [drivers.system], or give --driver"));
    }
    Ok(drivers)
}

fn probe(host: &Host, drivers: &[Driver], project: &Project, scope: &Scope) -> Result<Vec<Target>, Failure> {
    let widths = if scope.bits.is_empty() { &project.matrix.bits } else { &scope.bits };
    let wanted = drivers
        .iter()
        .flat_map(|driver| [64, 32].into_iter().filter(|bits| widths.contains(bits)).map(move |bits| (driver, bits)));
    let target = |driver: &Driver, bits: u32| {
        let probe = host.probe(driver.library_for(bits), bits);
        let mut environment =
            Environment { name: driver.environment(bits), node: scope.node.clone(), ..probe.environment.clone() };
        if let Some(unusable) = &mut environment.unusable {
            let excused = || driver.optional && host.probe(&driver.library, 64).absent;
            unusable.required = (bits == 64 || scope.bits.contains(&bits)) && !excused();
        }
        Target { driver: driver.clone(), environment }
    };
    let targets = std::thread::scope(|threads| {
        let probes: Vec<_> = wanted.map(|(driver, bits)| threads.spawn(move || target(driver, bits))).collect();
        probes.into_iter().map(|probe| probe.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
    });
    if host.is_cancelled() { Err(Failure::CouldNotTest("interrupted before any cell ran".into())) } else { Ok(targets) }
}

/// Keeps the results of an earlier sitting that still hold.
fn take_over(earlier: Run, run: &mut Run, planned: &[CellKey], plans: &[Plan]) -> Result<(), Failure> {
    let refuse = |why: String| Failure::usage(format!("cannot resume: {why}; the results so far are untouched"));
    for old in earlier.environments.iter().filter(|old| old.is_usable()) {
        let identity = |environment: &Environment| Environment { selector: String::new(), ..environment.clone() };
        match run.environment(&old.name) {
            None => return Err(refuse(format!("that run tested `{}`, and this one does not", old.name))),
            Some(Environment { unusable: Some(unusable), .. }) => {
                return Err(Failure::CouldNotTest(format!(
                    "cannot resume: `{}` is not usable now: {}",
                    old.name, unusable.reason
                )));
            }
            Some(new) if identity(new) != identity(old) => {
                return Err(refuse(format!("`{}` is another driver, GPU or node now", old.name)));
            }
            Some(_) => {}
        }
    }
    let planned: HashSet<&CellKey> = planned.iter().collect();
    if let Some(lost) =
        earlier.cells.iter().map(|cell| cell.key()).chain(earlier.pending).find(|key| !planned.contains(key))
    {
        return Err(refuse(format!("that run covers `{}`, and this one does not", lost.id)));
    }
    let hashes: HashMap<&str, String> = plans.iter().map(|plan| (plan.id.as_str(), plan.hash())).collect();
    (run.started, run.duration_ms, run.cells) = (earlier.started, earlier.duration_ms, earlier.cells);
    run.cells
        .retain(|cell| cell.verdict != Verdict::Error && hashes.get(cell.id.as_str()) == Some(&cell.scenario_hash));
    Ok(())
}
