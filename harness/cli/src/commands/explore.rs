//! `explore`.

use std::io::Write;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::Ordering;
use std::time::Duration;

use cushare_explore::{Event, Search, Summary};
use cushare_record::{Environment, printable};
use cushare_scenario::Embedded;
use parking_lot::Mutex;

use crate::args::ExploreArgs;
use crate::exit::{Failure, Status};
use crate::terminal::{self, Progress, say};
use cushare_runner::Project;
use cushare_runner::{Folder, replace};

/// How often a log gets a line of progress.
const LOG_EVERY: Duration = Duration::from_secs(10);

pub fn explore(args: &ExploreArgs, embedded: Embedded) -> Result<Status, Failure> {
    let project = Project::open(None, embedded)?;
    let [first, second] = &args.driver[..] else {
        return Err(Failure::usage("give --driver twice, for the two drivers to compare"));
    };
    let (drivers, host) = ([project.driver(first)?, project.driver(second)?], project.host()?);
    let environments = drivers
        .each_ref()
        .map(|driver| Environment { name: driver.name.clone(), ..host.probe_driver(driver, 64).environment.clone() });
    if let Some((name, unusable)) =
        environments.iter().find_map(|environment| Some((&environment.name, environment.unusable.as_ref()?)))
    {
        return Err(Failure::CouldNotTest(format!(
            "{name} cannot be tested: {}. {}",
            unusable.reason,
            unusable.advice.as_deref().unwrap_or_default()
        )));
    }
    let (out, corpus) = (Folder::claim(&args.out)?, args.corpus.as_deref().map(Folder::claim).transpose()?);
    let seed = args.seed.unwrap_or_else(|| fastrand::u32(..).into());
    terminal::environments(&environments);
    say(&format!("Seed {seed}"));
    let search = Search {
        host: &host,
        drivers: drivers.each_ref(),
        environments: environments.each_ref(),
        seed,
        time: args.time,
        programs: args.programs.map(usize::from),
        findings: args.findings,
        jobs: args.jobs.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from).min(4), usize::from),
        transcripts: corpus.is_some(),
    };
    let (progress, logged, failed) =
        (Progress::new(args.time.as_secs(), false), Mutex::new(Duration::ZERO), OnceLock::new());
    let keep = |written: Result<(), Failure>| {
        if let Err(failure) = written {
            failed.get_or_init(|| failure);
            host.cancel.store(true, Ordering::Relaxed);
        }
    };
    let summary = search.run(&|event| match event {
        Event::Progress(summary) => {
            let line = format!(
                "{} programs, {} differ, {} findings",
                summary.programs,
                summary.differing,
                summary.findings.len()
            );
            progress.set(summary.elapsed.as_secs(), &line);
            let mut logged = logged.lock();
            if !progress.is_live() && summary.elapsed >= *logged + LOG_EVERY {
                *logged = summary.elapsed;
                say(&format!("{:>4} s: {line}", logged.as_secs()));
            }
        }
        Event::Found(finding) => {
            progress.print(&printable(&format!("FOUND {} ({} steps)", finding.title, finding.steps)));
            keep(replace(&out.path.join(format!("{}.toml", finding.name)), |file| {
                file.write_all(finding.scenario.as_bytes())
            }));
        }
        Event::Transcript(number, text) => {
            for path in corpus.iter().map(|corpus| corpus.path.join(format!("{seed}-{number:06}.toml"))) {
                keep(std::fs::write(&path, &text).map_err(|error| Failure::writing(&path, &error)));
            }
        }
    });
    drop(progress);
    conclude(&summary, &environments, &out.path);
    failed.into_inner().map_or(Ok(()), Err)?;
    let counted_only = args.findings == Some(0) && summary.differing > 0;
    Ok(match !summary.findings.is_empty() || counted_only {
        true => Status::Different,
        false if summary.programs == 0 || summary.gave_up || host.is_cancelled() => Status::CouldNotTest,
        false => Status::AsExpected,
    })
}

fn conclude(summary: &Summary, environments: &[Environment], out: &Path) {
    let (seconds, programs) = (summary.elapsed.as_secs_f64(), summary.programs.max(1) as f64);
    say(&format!(
        "\nRan {} programs of {:.1} steps on both drivers in {seconds:.1} s ({:.0} a second).",
        summary.programs,
        summary.steps as f64 / programs,
        summary.programs as f64 / seconds,
    ));
    say(&format!(
        "Covered {} calls, in {} combinations with a kind of object and its state.",
        summary.coverage.calls().len(),
        summary.coverage.pairs()
    ));
    let agreed = summary.programs - summary.differing;
    say(&format!("The drivers agreed on {agreed} programs ({:.2}%).", 100.0 * agreed as f64 / programs));
    if summary.unconfirmed > 0 {
        say(&format!("{} differences did not show again on fresh processes, and were dropped.", summary.unconfirmed));
    }
    summary
        .last_error
        .iter()
        .for_each(|why| say(&format!("{} programs could not be run; the last: {why}", summary.untried)));
    say(&format!("Confirmed differences: {}", summary.findings.len()));
    for finding in &summary.findings {
        let calls: Vec<&str> = finding.seen_in.iter().copied().collect();
        say(&format!(
            "  {}\n    {}\n    {} steps; shows in {}",
            out.join(format!("{}.toml", finding.name)).display(),
            finding.title,
            finding.steps,
            calls.join(", ")
        ));
    }
    if environments.iter().all(|environment| environment.simulated) {
        terminal::only_simulated();
    }
}
