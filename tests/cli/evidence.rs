//! What was not tested is never green.

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{FREE, ROUND_TRIP, Sandbox, times};

fn two_scenarios() -> Sandbox {
    Sandbox::with(&[("free", &times(4, FREE)), ("trip", &times(2, ROUND_TRIP))])
}

#[test]
fn cells_that_are_now_skipped_are_lost() {
    let sandbox = two_scenarios();
    sandbox.run("--driver sim --out old").exits(0);
    let ended = sandbox.run("--driver sim:260.19.26 --baseline old --out new");
    ended.exits(1).says("lost 2 cells that the baseline tested");
    sandbox.assert_outputs_agree("new", &ended);
    sandbox.cushare("report new --out later").exits(1).says("lost 2 cells");

    sandbox.run("--driver sim:260.19.26 --out alone").exits(0);
    sandbox.cushare("report alone --baseline old --out alone").exits(1);
    assert!(sandbox.read("alone/junit.xml").contains("<failure"));
}

#[test]
fn a_scenario_that_has_gone_is_lost() {
    let sandbox = two_scenarios();
    sandbox.run("--driver sim --out old").exits(0);
    std::fs::remove_file(sandbox.path("s/trip.toml")).unwrap();
    sandbox.run("--driver sim --baseline old --out new").exits(1).says("lost 2 cells");
}

#[rstest]
#[case("s --tag pytorch")]
#[case("s --cell free[n=1]")]
#[case("s/free.toml")]
#[case("s -E test(free)")]
#[case("s --partition slice:1/2")]
fn what_the_user_did_not_select_is_not_lost(#[case] selection: &str) {
    let sandbox = two_scenarios();
    sandbox.run("--driver sim --driver sim:580 --out old").exits(0);
    let ended = sandbox.cushare(&format!("run {selection} --bits 64 --driver sim --baseline old --out new"));
    sandbox.assert_outputs_agree("new", ended.exits(0));
}

#[rstest]
#[case::no_gpu("ON_COUNT=*out = 0", "")]
#[case::every_cell_skipped("", "requires = { simulated = true }\n")]
fn a_required_driver_that_tests_nothing_is_not_hidden_by_another(#[case] fault: &str, #[case] head: &str) {
    let sandbox = Sandbox::with(&[("free", &format!("{head}{FREE}"))]);
    sandbox.mock(&Vec::from_iter(Some(fault).filter(|fault| !fault.is_empty())));
    let ended = sandbox.run("--driver mock --driver sim --out both");
    sandbox.assert_outputs_agree("both", ended.exits(3));

    sandbox.run("--driver mock --node bad --out bad").exits(3);
    sandbox.run("--driver sim --node good --out good").exits(0);
    let merged = sandbox.cushare("merge good bad --out all");
    sandbox.assert_outputs_agree("all", merged.exits(3).says("mock"));
}

#[rstest]
#[case::other_tags("--tag pytorch", "")]
#[case::other_filterset("-E test(free)", "")]
#[case::another_suite("", "title = 'More'\nsteps = [{ call = 'cuMemAlloc' }]")]
fn shards_of_different_selections_make_no_whole(#[case] narrower: &str, #[case] added: &str) {
    let sandbox = two_scenarios();
    sandbox.run(&format!("--driver sim --partition slice:1/2 --out one {narrower}")).exits(0);
    if !added.is_empty() {
        sandbox.write("s/more.toml", added);
    }
    sandbox.run("--driver sim --partition slice:2/2 --out two").exits(0);
    let merged = sandbox.cushare("merge one two --out all");
    sandbox.assert_outputs_agree("all", merged.exits(3).says("different cells or scenarios"));
    assert!(!sandbox.record("all").complete);
}

#[test]
fn a_lone_shard_that_is_merged_where_it_lies_is_no_whole() {
    let sandbox = two_scenarios();
    sandbox.run("--driver sim --partition slice:1/2 --out one").exits(0);
    sandbox.cushare("merge one --out one").exits(3).says("slice:2/2");
}

#[rstest]
#[case::a_failed_step(|run: &mut Value| run["cells"][0]["steps"][0]["actual"] = json!({ "code": 1 }))]
#[case::a_wrong_value(|run: &mut Value| run["cells"][4]["steps"][5]["value"] = json!(7))]
#[case::no_steps(|run: &mut Value| run["cells"][0]["steps"] = json!([]))]
#[case::a_failed_attempt(|run: &mut Value| run["cells"][0]["attempts"][0]["verdict"] = json!("fail"))]
#[case::a_pending_cell(|run: &mut Value| run["pending"] = json!([{ "environment": "sim", "id": "more" }]))]
#[case::rounds_left(|run: &mut Value| run["cells"][0]["rounds_left"] = json!(3))]
#[case::a_missing_cell(|run: &mut Value| drop(run["cells"].as_array_mut().unwrap().pop()))]
#[case::an_unusable_driver(|run: &mut Value| run["environments"][0]["unusable"] = json!({ "reason": "gone" }))]
fn a_record_that_contradicts_itself_is_refused(#[case] change: fn(&mut Value)) {
    let sandbox = two_scenarios();
    sandbox.run("--driver sim --out bad").exits(0);
    sandbox.edit("bad", change);
    let commands =
        ["report bad --out x", "merge bad --out x", "diff bad bad", "run --resume --out bad", "run s --baseline bad"];
    for command in commands {
        sandbox.cushare(command).exits(2).says("contradicts itself");
    }
}
