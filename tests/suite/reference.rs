//! The runs from real GPUs.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use cushare_answers::Measured;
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
    // Both have met the same expectations, so the values that no scenario judges are what this adds.
    let stable = |step: &Step| (!step.expected.is_any()).then(|| step.observed());
    let (mut compared, mut unjudged, mut differences) = (0, 0, Vec::new());
    for cell in simulated.cells.iter().filter(|cell| cell.verdict != Verdict::Skip) {
        let Some(real) = measured.get(cell.id.as_str()).filter(|real| real.scenario_hash == cell.scenario_hash) else {
            println!("not yet measured on {version}: {}", cell.id);
            continue;
        };
        for (real, step) in real.steps.iter().zip(&cell.steps) {
            if stable(step) != stable(real) {
                differences.push(format!(
                    "{}, {}: {}, not {}",
                    cell.id,
                    step.action,
                    step.actual_text(),
                    real.actual_text()
                ));
            }
            unjudged += usize::from(step.observed().1.is_some() && step.expected.value.is_none());
            compared += 1;
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
    println!("{version}: {compared} steps agree, with {unjudged} values that no scenario judges");
    assert!(compared > 0, "no cell has the hash that it was measured with");
}

#[test]
fn the_simulator_replays_the_programs_that_the_hardware_ran() {
    let replayed = run("tests/corpus --fast --bits 64 --driver sim:580.178.04");
    assert_eq!(replayed.tally().pass, 200);
}

#[rstest]
fn the_reference_run_is_whole_and_green(#[values(MEASURED[0], MEASURED[1], MEASURED[2])] version: &str) {
    let reference = reference();
    let cells = measured_on(&reference, version);
    assert_eq!(assess(&reference, None).reasons, []);
    assert!(cells.iter().all(|cell| cell.verdict == Verdict::Pass));
    assert!(cells.len() >= 1000);
    let scenarios: BTreeSet<&str> = cells.iter().map(|cell| cell.scenario()).filter(|id| id.contains('/')).collect();
    let in_families =
        |families: &[&str]| scenarios.iter().filter(|id| families.iter().any(|family| id.starts_with(family))).count();
    for (families, least) in [
        (&[""][..], 320),
        (&["runtime/"], 30),
        (&["vulkan/", "opengl/"], 20),
        (&["checkpoint/"], 12),
        (&["graph/", "green/"], 15),
    ] {
        assert!(in_families(families) >= least, "{families:?}");
    }
    let runtimes: BTreeSet<_> =
        cells.iter().filter_map(|cell| cell.runtime.as_ref()?.version.split('.').next()).collect();
    assert_eq!(Vec::from_iter(runtimes), ["11", "12", "13"]);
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
    assert!(changed.contains("pool/import-twice") && changed.contains("checkpoint/ipc-exporter"));
    assert_eq!(changed, foretold);
    assert!(changes.changes().all(|change| change.kind == ChangeKind::Changed));
}

/// `UPDATE=1 cargo test --test suite the_built_in_answers` writes the file anew.
#[test]
fn the_built_in_answers_are_those_of_the_reference_run() {
    let measured = Measured::of(&reference());
    if std::env::var_os("UPDATE").is_some() {
        return std::fs::write(Path::new(ROOT).join("harness/answers/measured.json"), measured.to_json()).unwrap();
    }
    assert!(Measured::built_in() == measured, "harness/answers/measured.json is out of date");
}
