//! Shards, `merge`, `diff` and `doctor`.

use cushare_record::Run;
use rstest::rstest;

use crate::support::{FREE, ROUND_TRIP, Sandbox, times};

#[rstest]
fn three_shards_merge_to_the_cells_of_one_run(#[values("slice", "hash")] kind: &str) {
    let sandbox = Sandbox::with(&[("free", &times(10, FREE)), ("trip", &times(2, ROUND_TRIP))]);
    sandbox.run("--driver sim --out whole").exits(0);
    for shard in 1..=3 {
        sandbox.run(&format!("--driver sim --out {shard} --partition {kind}:{shard}/3")).exits(0);
    }
    sandbox.cushare("merge 3 1 2 --out merged").exits(0).says("12 passed");
    let cells = |run: Run| {
        let mut cells: Vec<_> = run.cells.into_iter().map(|cell| (cell.key(), cell.verdict)).collect();
        cells.sort();
        cells
    };
    assert_eq!(cells(sandbox.record("merged")), cells(sandbox.record("whole")));
    sandbox.cushare("diff whole merged --fail-on any").exits(0);

    sandbox.cushare("diff whole 1").exits(1);
    sandbox.cushare("merge 1 2 --out partial").exits(3).says("shards are missing");
}

#[test]
fn two_runs_of_one_driver_have_no_difference() {
    let sandbox = Sandbox::with(&[("trip", &times(4, ROUND_TRIP))]);
    sandbox.run("--driver sim --out old").exits(0);
    sandbox.run("--driver sim --out new --fast --shuffle 1").exits(0);
    sandbox.cushare("diff old new/run.json --fail-on any").exits(0).says("simulated");
    assert!(sandbox.cushare("diff old new --format json").exits(0).json().is_object());
}

#[test]
fn fail_on_picks_the_changes_that_count() {
    let sandbox = Sandbox::with(&[("free", &format!("tags = ['nccl']\n{FREE}"))]);
    sandbox.mock(&[]);
    sandbox.run("--driver mock --out good").exits(0);
    sandbox.mock(&["ON_FREE=return 1"]);
    sandbox.run("--driver mock --out bad").exits(1);
    sandbox.cushare("diff good bad").exits(1).says("NCCL").says("cuMemFree");
    for (args, code) in [
        ("good bad --fail-on none", 0),
        ("good bad --fail-on fix,lost", 0),
        ("good bad --fail-on regression", 1),
        ("good bad --fail-on regresion", 2),
        ("bad good", 0),
        ("bad good --fail-on fix", 1),
        ("bad good --fail-on any", 1),
    ] {
        sandbox.cushare(&format!("diff {args}")).exits(code);
    }
}

#[test]
fn two_environments_of_one_run_differ_even_where_both_pass() {
    let either = FREE.replace("ptr = \"buffer\"", "ptr = \"buffer\", expect = [0, 1]");
    let sandbox = Sandbox::with(&[("free", &either)]);
    sandbox.mock(&["ON_FREE=return 1"]);
    sandbox.run("--driver sim --driver mock --out out").exits(0);
    sandbox.cushare("diff out --from sim --to mock").exits(1).says("cuMemFree");
    sandbox.cushare("diff out").exits(2).says("sim, mock");
}

#[test]
fn doctor_shows_what_works_and_that_it_was_simulated() {
    let sandbox = Sandbox::new();
    sandbox.cushare("doctor --driver sim").exits(0).says("works").says("refused, 201").says("are simulated");
    let diagnosis = sandbox.cushare("doctor --driver sim --format json").exits(0).json();
    let mut squares = diagnosis["grid"].as_array().unwrap().iter();
    let square = squares.find(|square| square["what"] == "ipc" && square["boundary"] == "process").unwrap();
    assert_eq!(square["support"], "works");
    assert_eq!(sandbox.list(""), ["tmp"]);
    sandbox.assert_nothing_is_left();
}
