//! The suite catches broken drivers.

use std::path::Path;

use cushare_conductor::{Driver, Host, Options, Provision};
use cushare_record::{Cell, Mode, Verdict};
use cushare_scenario::{Embedded, Plan, Suite};
use cushare_sim::Fault;

use crate::support::{CUSHARE, ROOT};

/// Enough for a fault that strikes on one call in five to strike several times.
const ROUNDS: usize = 12;

fn run(host: &Host, plan: &Plan, model: &str, provision: Provision) -> Cell {
    host.run(plan, &Driver::parse(model).unwrap(), 64, Options { provision, ..Options::default() }).unwrap()
}

fn host() -> Host {
    Host::new(CUSHARE.into()).unwrap()
}

#[test]
fn every_planted_fault_is_caught_even_if_it_strikes_on_one_call_in_five() {
    let mut plans =
        Suite { embedded: &Embedded::default(), roots: &[Path::new(ROOT).join("scenarios")] }.load(&[]).unwrap();
    // Those that wait a while go last; most faults are caught before them.
    plans
        .sort_by_key(|plan| plan.steps.iter().any(|step| step.invocation().is_some_and(|call| call.launches_kernel())));
    assert!(Fault::ALL.len() >= 25);
    let mut missed = Vec::new();
    for fault in Fault::ALL {
        let (model, host) = (format!("sim:fault={}", fault.name()), host());
        let results = plans.iter().map(|plan| (plan, run(&host, plan, &model, Provision::Fast)));
        let mut catching = results.filter(|(_, cell)| cell.verdict == Verdict::Fail).peekable();
        let (_, cell) = catching.peek().unwrap_or_else(|| panic!("no scenario catches {}", fault.name()));
        // It has failed twice: as `--fast` runs it, and again on fresh processes.
        assert_eq!(Vec::from_iter(cell.attempts.iter().map(|attempt| attempt.verdict)), [Verdict::Fail; 2]);
        assert_eq!(cell.attempts[1].mode, Mode::Rerun);

        let always_shows = |plan: &Plan| {
            [Provision::Fresh, Provision::Fast].iter().all(|&mode| never_passes_once_struck(plan, &model, mode))
        };
        match catching.find(|(plan, _)| always_shows(plan)) {
            Some((plan, _)) => println!("{}: {}", fault.name(), plan.id),
            None => missed.push(fault.name()),
        }
    }
    assert_eq!(missed, [""; 0]);
}

/// Runs a cell round after round, as `--stress-count` does. The simulator says when its fault strikes.
fn never_passes_once_struck(plan: &Plan, model: &str, provision: Provision) -> bool {
    let (host, model) = (host(), format!("{model},every=5"));
    let (mut whole, mut struck) = (None::<Cell>, false);
    for _ in 0..ROUNDS {
        let round = run(&host, plan, &model, provision);
        let failures = round.attempts.iter().flat_map(|attempt| &attempt.failures).map(|step| &step.output);
        let mut outputs = round.steps.iter().map(|step| &step.output).chain(failures).flatten();
        struck |= outputs.any(|output| output.contains("struck"));
        match &mut whole {
            Some(cell) => cell.add_attempts(round),
            None => whole = Some(round),
        }
        if struck && whole.as_ref().is_some_and(|cell| cell.verdict == Verdict::Pass) {
            return false;
        }
    }
    struck
}
