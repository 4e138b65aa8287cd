//! Things that happen in some of many runs.

use cushare_record::{Rate, Verdict};
use rstest::rstest;

use crate::support::{READ, Sandbox};

fn with_trials(trials: &str, on_read: &str) -> Sandbox {
    let sandbox = Sandbox::with(&[("read", &format!("trials = {{ {trials} }}\n{READ}"))]);
    sandbox.mock(&[&format!("ON_READ={on_read}")]);
    sandbox
}

#[rstest]
#[case("some", 0, 1)]
#[case("some", 1, 0)]
#[case("most", 3, 1)]
#[case("most", 4, 0)]
#[case("all", 5, 1)]
#[case("none", 1, 1)]
#[case("none", 0, 0)]
fn the_verdict_is_on_the_rate(
    #[case] expect: &str,
    #[case] crashes: u32,
    #[case] code: i32,
    #[values("", "--fast")] mode: &str,
) {
    let trials = format!("count = 6, result = 'crash', expect = '{expect}'");
    let sandbox = with_trials(&trials, &format!(r#"if (count("reads") <= {crashes}) crash()"#));
    let ended = sandbox.run(&format!("--driver mock --out out {mode}"));
    sandbox.assert_outputs_agree("out", ended.exits(code).says(&format!("a crash in {crashes} of 6 trials")));
    assert_eq!(sandbox.cell("out", "read").rate(), Some(Rate::new(crashes, 6)));
}

#[test]
fn it_may_happen_at_any_step() {
    let sandbox = with_trials("count = 4, result = ['crash', 'wrong value'], expect = 'all'", "");
    sandbox.mock(&[r#"ON_ALLOC=if (count("allocations") % 2) abort()"#, "ON_READ=*out = 7"]);
    sandbox.run("--driver mock").exits(0).says("in 4 of 4 trials");
}

#[test]
fn another_kind_of_failure_fails_the_cell_whatever_the_rate() {
    let sandbox =
        with_trials("count = 6, result = 'crash', expect = 'most'", r#"if (count("reads") == 4) return 1; crash()"#);
    sandbox.run("--driver mock --out out").exits(1).says("trial 4 failed, and not by a crash");
    assert_eq!(sandbox.cell("out", "read").verdict, Verdict::Fail);
}

#[rstest]
#[case::by_chance(14, 0)]
#[case::beyond_chance(3, 1)]
fn diff_calls_a_rate_changed_only_beyond_chance(#[case] crashes: u32, #[case] code: i32) {
    let sandbox = with_trials("count = 20, result = 'crash', expect = 'some'", r#"if (count("before") <= 17) crash()"#);
    sandbox.run("--driver mock --out old").exits(0);
    sandbox.mock(&[&format!(r#"ON_READ=if (count("after") > 20 - {crashes}) crash()"#)]);
    sandbox.run("--driver mock --out new").exits(0);
    let diff = sandbox.cushare("diff old new");
    assert_eq!(diff.exits(code).text.contains("from 17 of 20 trials to 3 of 20 trials"), code == 1);
}

#[rstest]
#[case("count = 1, result = 'crash', expect = 'some'", "2")]
#[case("count = 5, expect = 'some'", "needs `result`")]
#[case("count = 5, result = 'SUCCESS', expect = 'some'", "wrong value")]
#[case("count = 5, result = 'crash', expect = 'often'", "often")]
fn a_bad_table_is_refused(#[case] trials: &str, #[case] words: &str) {
    Sandbox::with(&[("read", &format!("trials = {{ {trials} }}\n{READ}"))]).cushare("check s").exits(2).says(words);
}

#[test]
fn cells_with_most_trials_start_first() {
    let trials = |count| format!("trials = {{ count = {count}, result = 'crash', expect = 'none' }}\n{READ}");
    let sandbox = Sandbox::with(&[("a", READ), ("b", &trials(2)), ("c", &trials(3))]);
    sandbox.mock(&[r#"ON_READ=if (count("reads") == 1 || count("later") == 3) crash()"#]);
    sandbox.run("--driver mock --out out -j 1").exits(1);
    assert_eq!(sandbox.cell("out", "c").rate(), Some(Rate::new(1, 3)));
    assert_eq!(sandbox.cell("out", "b").rate(), Some(Rate::new(1, 2)));
    assert_eq!(sandbox.cell("out", "a").verdict, Verdict::Pass);
}
