//! `doctor`: what sharing works here, and what to do about the rest.

use std::collections::BTreeMap;

use console::style;
use cushare_conductor::{Options, Provision, side_by_side};
use cushare_cuda::Code;
use cushare_record::{Cell, Environment, FORMAT, Run, Support, Verdict, assess, printable};
use cushare_scenario::{Boundary, Embedded};
use parking_lot::Mutex;
use serde::Serialize;

use crate::args::{DoctorArgs, Format};
use crate::exit::{Failure, Status};
use crate::terminal::{self, print, print_json, say};
use cushare_runner::{GPU_JOBS, Project};

const INSTALL: &str = "Install an NVIDIA driver, or give the container the host's (docker run --gpus all). To name a \
                       libcuda, give --driver PATH.";
const REINSTALL: &str = "This libcuda is there but does not work. Check that it is whole and for this machine, that \
                         nvidia-smi works, and the kernel log for NVRM messages.";

#[derive(Debug, Serialize)]
struct Square {
    /// The mechanism, or else the scenario's family.
    what: String,
    boundary: String,
    support: Support,
    verdict: Verdict,
    cell: String,
}

#[derive(Debug, Serialize)]
struct Finding {
    /// The cells that it explains, in short.
    concerns: Vec<String>,
    cause: String,
    remedy: Option<String>,
    /// Whether it is other than a healthy driver would give.
    unexpected: bool,
}

#[derive(Debug, Serialize)]
struct Diagnosis<'a> {
    environment: &'a Environment,
    grid: Vec<Square>,
    findings: Vec<Finding>,
}

pub fn doctor(args: &DoctorArgs, embedded: Embedded) -> Result<Status, Failure> {
    let project = Project::built_in(embedded)?;
    let (driver, host) = (project.driver(&args.driver)?, project.host()?);
    let probe = host.probe_driver(&driver, 64);
    let mut environment = Environment { name: driver.name.clone(), ..probe.environment.clone() };
    if let Some(unusable) = &mut environment.unusable {
        unusable.required = true;
        unusable.advice.get_or_insert_with(|| if probe.absent { INSTALL } else { REINSTALL }.into());
    }
    let plans = project.load(&[])?;
    let wanted = plans.iter().filter(|plan| plan.has_tag("doctor") && environment.is_usable());
    let (queue, options) =
        (Mutex::new(wanted.enumerate()), Options { provision: Provision::Fast, ..Options::default() });
    let work = |_| -> Vec<(usize, Cell)> {
        let next = || queue.lock().next();
        std::iter::from_fn(next)
            .map_while(|(at, plan)| Some((at, host.run(plan, &driver, 64, options).ok()?)))
            .collect()
    };
    let cells = side_by_side(0..GPU_JOBS / 2, work).map_err(|error| Failure::CouldNotTest(error.to_string()))?;
    let cells: BTreeMap<usize, Cell> = cells.into_iter().flatten().collect();
    let run = Run {
        format: FORMAT,
        complete: !host.is_cancelled(),
        environments: vec![environment],
        cells: cells.into_values().collect(),
        ..Run::default()
    };
    let diagnosis = Diagnosis {
        environment: &run.environments[0],
        grid: run.cells.iter().filter_map(square).collect(),
        findings: findings(&run, probe.exclusive_process),
    };
    match args.format {
        Format::Json => print_json(&diagnosis),
        Format::Text => show(&diagnosis),
    }
    Ok(Status::from(&assess(&run, None)))
}

fn square(cell: &Cell) -> Option<Square> {
    let what = cell.axes.get("mechanism").map_or(cell.id.split('/').next()?, String::as_str).to_owned();
    Some(Square {
        what,
        boundary: cell.axes.get("boundary")?.clone(),
        support: cell.support,
        verdict: cell.verdict,
        cell: cell.id.clone(),
    })
}

fn findings(run: &Run, exclusive_process: bool) -> Vec<Finding> {
    let mut findings = Vec::new();
    for unusable in run.environments.iter().filter_map(|environment| environment.unusable.as_ref()) {
        findings.push(Finding {
            concerns: vec!["everything".into()],
            cause: unusable.reason.clone(),
            remedy: unusable.advice.clone(),
            unexpected: true,
        });
    }
    if exclusive_process {
        findings.push(Finding {
            concerns: vec!["everything between processes".into()],
            cause: "the GPU is in exclusive-process compute mode, so only one process at a time gets a context".into(),
            remedy: Some(Code::DEVICE_UNAVAILABLE.start_up_advice().into()),
            unexpected: true,
        });
    }
    for cell in run.cells.iter().filter(|cell| cell.support != Support::Works || cell.verdict != Verdict::Pass) {
        let was_started = !cell.actors.is_empty();
        if exclusive_process && cell.verdict == Verdict::Error && !was_started {
            continue;
        }
        let refusal = |outcome| cell.steps.iter().find(|step| step.actual == Some(outcome));
        let step = cell.steps.iter().find(|step| step.failed()).or(if let Support::Refused(outcome) = cell.support {
            refusal(outcome)
        } else {
            None
        });
        let cause = match step {
            Some(step) if step.failed() => {
                format!("{} gave {}, where {} was expected", step.action, step.actual_text(), step.expected)
            }
            Some(step) => format!("{} gave {}", step.action, step.actual_text()),
            None => format!("not tested: {}", cell.reason.as_deref().unwrap_or_default()),
        };
        let concern = square(cell).map_or(cell.id.clone(), |square| format!("{} / {}", square.what, square.boundary));
        // Every mechanism fails alike after a fork, each at its own first call.
        let cause = match (cell.support, cell.axes.get("boundary")) {
            (Support::Refused(outcome), Some(boundary))
                if boundary == Boundary::Fork.name() && cell.verdict == Verdict::Pass =>
            {
                format!("every call gives {outcome}")
            }
            _ => cause,
        };
        let (remedy, unexpected) =
            (cell.advice.clone().filter(|_| step.is_some()), !matches!(cell.verdict, Verdict::Pass | Verdict::Skip));
        match findings.iter_mut().find(|known: &&mut Finding| known.cause == cause && known.remedy == remedy) {
            Some(known) => known.concerns.push(concern),
            None => findings.push(Finding { concerns: vec![concern], cause, remedy, unexpected }),
        }
    }
    if has_private_shm(&std::fs::read_to_string("/proc/self/mountinfo").unwrap_or_default()) {
        findings.push(Finding {
            concerns: vec!["event / other containers".into()],
            cause: "this container seems to have a private /dev/shm, so event handles from outside it give CUDA_ERROR_MAP_FAILED (205)".into(),
            remedy: Some("Share /dev/shm: run with --ipc=host, or mount one volume there in both containers.".into()),
            unexpected: false,
        });
    }
    findings.sort_by_key(|finding| !finding.unexpected);
    findings
}

/// Container runtimes mount their own `/dev/shm` from a source named `shm`; a host's is named `tmpfs`.
fn has_private_shm(mounts: &str) -> bool {
    let mount = mounts.lines().rfind(|line| line.split(' ').nth(4) == Some("/dev/shm"));
    mount.and_then(|line| line.split(" - ").nth(1)?.split(' ').nth(1)) == Some("shm")
}

fn show(diagnosis: &Diagnosis<'_>) {
    terminal::environments(std::slice::from_ref(diagnosis.environment));
    let mut rows: Vec<&str> = Vec::new();
    for square in &diagnosis.grid {
        rows.extend((!rows.contains(&square.what.as_str())).then_some(square.what.as_str()));
    }
    if !rows.is_empty() {
        print(
            format!("\n{:10}{}", "", Boundary::ALL.map(|boundary| format!("{:14}", boundary.name())).concat())
                .trim_end(),
        );
    }
    for row in rows {
        let entry = |boundary: Boundary| {
            let Some(square) =
                diagnosis.grid.iter().find(|square| square.what == row && square.boundary == boundary.name())
            else {
                return format!("{:14}", "-");
            };
            let mark = if matches!(square.verdict, Verdict::Pass | Verdict::Skip) { "" } else { " !" };
            let text = match square.support {
                Support::Works => format!("works{mark}"),
                Support::Refused(outcome) => format!("refused, {}{mark}", outcome.short()),
                Support::Wrong => format!("wrong data{mark}"),
                Support::Untested => format!("not tested{mark}"),
            };
            let text = style(format!("{text:13} "));
            match (mark.is_empty(), square.support) {
                (false, _) => text.red(),
                (true, Support::Works) => text.green(),
                (true, _) => text.yellow(),
            }
            .to_string()
        };
        print(format!("{row:10}{}", Boundary::ALL.map(entry).concat()).trim_end());
    }
    for finding in &diagnosis.findings {
        let heading = format!("{}{}", if finding.unexpected { "! " } else { "" }, finding.concerns.join(", "));
        print(&format!("\n{}", style(printable(&heading)).bold()));
        say(&format!("  cause:  {}", finding.cause));
        finding.remedy.iter().for_each(|remedy| say(&format!("  remedy: {remedy}")));
    }
    if diagnosis.environment.simulated {
        print("");
        terminal::only_simulated();
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case("25 22 0:23 / /dev/shm rw,nosuid shared:3 - tmpfs tmpfs rw", false)]
    #[case(
        "25 22 0:23 / /dev/shm rw - tmpfs tmpfs rw\n61 25 0:56 / /dev/shm rw,nosuid - tmpfs shm rw,size=65536k",
        true
    )]
    #[case("", false)]
    fn tells_a_containers_shm_from_the_hosts(#[case] mounts: &str, #[case] private: bool) {
        assert_eq!(super::has_private_shm(mounts), private);
    }
}
