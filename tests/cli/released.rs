//! What earlier releases stored still opens whole.

use cushare_record::{Run, Verdict};
use rstest::rstest;
use serde_json::Value;

use crate::support::Sandbox;

fn with_released_files() -> Sandbox {
    let sandbox = Sandbox::new();
    let files = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/e90a83d/.");
    duct::cmd!("cp", "-r", files, sandbox.path("")).run().unwrap();
    sandbox
}

#[rstest]
fn a_stored_run_loses_nothing(#[values("every-verdict.json", "shard-1.json", "killed/run.json")] name: &str) {
    let text = with_released_files().read(name);
    let mut written = Vec::new();
    Run::from_json(&text).unwrap().write_json(&mut written).unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&written).unwrap(), serde_json::from_str::<Value>(&text).unwrap());
}

#[test]
fn a_stored_run_keeps_its_verdicts_in_every_command() {
    let sandbox = with_released_files();
    for command in ["report", "merge"] {
        let ended = sandbox.cushare(&format!("{command} every-verdict.json --out {command}"));
        sandbox.assert_outputs_agree(command, ended.exits(3));
        let tally = sandbox.record(command).tally().to_string();
        assert_eq!(tally, "6 passed, 1 failed, 1 flaky, 1 known, 3 could not be tested, 3 skipped");
    }
    sandbox.cushare("diff every-verdict.json report").exits(0).says("no changes");
    sandbox.cushare("merge shard-1.json shard-2.json --out whole").exits(0);
}

#[test]
fn a_killed_run_is_finished_from_its_journal() {
    let sandbox = with_released_files();
    sandbox.write("gate", "");
    sandbox.cushare("run --resume --out killed").exits(0).says("2 cells are done, 1 to go");
    assert!(sandbox.record("killed").cells.iter().all(|cell| cell.verdict == Verdict::Pass));
}
