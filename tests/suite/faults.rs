//! The suite catches broken drivers.

use std::path::Path;

use cushare_conductor::{Driver, Host, Options, Provision};
use cushare_record::{Mode, Verdict};
use cushare_scenario::{Embedded, Suite};
use cushare_sim::Fault;

use crate::support::{CUSHARE, ROOT};

/// A failure under `--fast` has failed twice: as `--fast` runs it, and again on fresh processes.
#[test]
fn every_planted_fault_fails_a_scenario_both_fast_and_fresh() {
    let plans =
        Suite { embedded: &Embedded::default(), roots: &[Path::new(ROOT).join("scenarios")] }.load(&[]).unwrap();
    let options = Options { provision: Provision::Fast, ..Options::default() };
    assert!(Fault::ALL.len() >= 25);
    for fault in Fault::ALL {
        let (host, driver) =
            (Host::new(CUSHARE.into()).unwrap(), Driver::parse(&format!("sim:fault={}", fault.name())).unwrap());
        // Those that wait a while go last; most faults are caught before them.
        let mut ordered: Vec<_> = plans.iter().collect();
        ordered.sort_by_key(|plan| {
            plan.steps.iter().any(|step| step.invocation().is_some_and(|call| call.launches_kernel()))
        });
        let caught = ordered
            .iter()
            .map(|plan| host.run(plan, &driver, 64, options).unwrap())
            .find(|cell| cell.verdict == Verdict::Fail);
        let caught = caught.unwrap_or_else(|| panic!("no scenario catches {}", fault.name()));
        assert_eq!(caught.mode, Mode::Rerun);
        println!("{}: {}", fault.name(), caught.id);
    }
}
