//! The runs from real GPUs.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use cushare_record::{Cell, ChangeKind, Run, Step, Verdict, assess, diff};
use cushare_sim::MEASURED;
use rstest::rstest;

use crate::support::{ROOT, read, run};

fn reference() -> Run {
    read(&Path::new(ROOT).join("reports/reference"))
}

fn measured_on<'a>(run: &'a Run, version: &str) -> Vec<&'a Cell> {
    let mut environments =
        run.environments.iter().filter(|environment| !environment.simulated && environment.bits == 64);
    let name = &environments.find(|environment| environment.driver.as_deref() == Some(version)).unwrap().name;
    run.cells.iter().filter(|cell| cell.environment == *name && cell.verdict != Verdict::Skip).collect()
}

#[rstest]
fn the_simulator_does_what_the_hardware_did(#[values(MEASURED[0], MEASURED[1], MEASURED[2])] version: &str) {
    let (reference, simulated) = (reference(), run(&format!("scenarios examples --bits 64 --driver sim:{version}")));
    let measured: HashMap<&str, &Cell> =
        measured_on(&reference, version).into_iter().map(|cell| (cell.id.as_str(), cell)).collect();
    let judged = |step: &Step| {
        (!step.expected.is_any()).then(|| (step.actual, step.observed().1.filter(|_| step.expected.value.is_some())))
    };
    let mut compared = 0;
    for cell in simulated.cells.iter().filter(|cell| cell.verdict != Verdict::Skip) {
        let Some(real) = measured.get(cell.id.as_str()).filter(|real| real.scenario_hash == cell.scenario_hash) else {
            println!("not yet measured on {version}: {}", cell.id);
            continue;
        };
        for (real, step) in real.steps.iter().zip(&cell.steps) {
            assert_eq!(judged(step), judged(real), "{}, line {}: {}", cell.id, step.line, step.action);
            compared += 1;
        }
    }
    println!("{version}: {compared} steps agree");
    assert!(compared > 0, "no cell has the hash that it was measured with");
}

#[rstest]
fn the_reference_run_is_whole_and_green(#[values(MEASURED[0], MEASURED[1], MEASURED[2])] version: &str) {
    let reference = reference();
    let cells = measured_on(&reference, version);
    assert_eq!(assess(&reference, None).reasons, []);
    assert!(cells.iter().all(|cell| cell.verdict == Verdict::Pass));
    assert!(cells.len() >= 300 && cells.iter().map(|cell| cell.scenario()).collect::<BTreeSet<_>>().len() >= 150);
}

#[test]
fn every_change_from_580_to_595_is_one_that_a_scenario_foretells() {
    let reference = reference();
    let changes = diff(&reference, &reference, Some(MEASURED[0]), Some(MEASURED[2])).unwrap();
    let changed: BTreeSet<&str> = changes.changes().map(|change| change.id.as_str()).collect();
    let expectations = |cell: &Cell| cell.steps.iter().map(|step| step.expected.clone()).collect::<Vec<_>>();
    let pairs = measured_on(&reference, MEASURED[0]).into_iter().zip(measured_on(&reference, MEASURED[2]));
    let foretold: BTreeSet<&str> =
        pairs.filter(|(old, new)| expectations(old) != expectations(new)).map(|(old, _)| old.id.as_str()).collect();
    assert!(changed.contains("pool/import-twice"));
    assert_eq!(changed, foretold);
    assert!(changes.changes().all(|change| change.kind == ChangeKind::Changed));
}
