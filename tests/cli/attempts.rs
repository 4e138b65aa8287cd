//! Every attempt is kept, and counts.

use cushare_record::{Mode, Outcome, Verdict};
use rstest::rstest;

use crate::support::{READ, Sandbox, times};

#[rstest]
#[case::wrong_value("*out = 7", "value 7")]
#[case::crash("crash()", "SIGSEGV")]
#[case::error("return 999", "(999)")]
#[case::exit("exit(0)", "an exit with status 0")]
fn a_failure_on_a_warm_process_is_flaky_and_shown(#[case] body: &str, #[case] words: &str) {
    let sandbox = Sandbox::with(&[("read", &times(10, READ))]);
    sandbox.mock(&[&format!("ON_READ=static int reads; if (++reads % 2 == 0) {body}")]);
    let ended = sandbox.run("--driver mock --out out --fast -j 1");
    ended.exits(1).says("5 passed, 0 failed, 5 flaky").says(words).says("attempt 2 (rerun): pass");
    sandbox.assert_outputs_agree("out", &ended);
    let cell = sandbox.cell("out", "read[n=1]");
    let attempts: Vec<_> = cell.attempts.iter().map(|attempt| (attempt.mode, attempt.verdict)).collect();
    assert_eq!(attempts, [(Mode::Warm, Verdict::Fail), (Mode::Rerun, Verdict::Pass)]);
    assert!(cell.steps[1].failed());
    for report in ["index.html", "junit.xml", "summary.md"] {
        assert!(sandbox.read(&format!("out/{report}")).contains(words), "{report}");
    }
}

#[test]
fn stress_keeps_every_crash() {
    let sandbox = Sandbox::with(&[("read", READ)]);
    sandbox.mock(&[r#"ON_READ=static int reads; if (++reads % 2 == 0) count("crashes"), crash()"#]);
    sandbox.run("--driver mock --out out --fast --stress-count 20 -j 1").exits(1);
    let attempts = sandbox.cell("out", "read").attempts;
    let failures = attempts.iter().flat_map(|attempt| &attempt.failures);
    let crashes = failures.filter(|step| step.actual == Outcome::Crash(libc::SIGSEGV)).count();
    assert_eq!((crashes, sandbox.read("crashes").len(), attempts.len()), (10, 10, 30));
}

#[rstest]
#[case::retried("--retries 1", None)]
#[case::resumed("", Some("run --resume --out out"))]
fn a_crash_in_a_set_up_is_not_made_good_by_a_later_attempt(#[case] flags: &str, #[case] then: Option<&str>) {
    let sandbox = Sandbox::with(&[("read", READ)]);
    // The first context is the probe's.
    sandbox.mock(&[r#"ON_CONTEXT=if (count("contexts") == 2) crash()"#]);
    let first = sandbox.run(&format!("--driver mock --out out {flags}"));
    then.map_or(first, |command| sandbox.cushare(command)).exits(1).says("SIGSEGV");
    assert_eq!(sandbox.cell("out", "read").verdict, Verdict::Flaky);
}

const RANGED: &str = r#"title = "A value stays in its range"
[[steps]]
call = "cuMemAlloc"
out = "buffer"
[[steps]]
call = "cuMemcpyDtoH"
ptr = "buffer"
expect = { value = { min = 1000, max = 2000 } }
"#;

#[rstest]
#[case::the_same(990, Verdict::Known)]
#[case::a_little_lower(960, Verdict::Known)]
#[case::fallen_to_nothing(0, Verdict::Fail)]
#[case::on_the_other_side(2010, Verdict::Fail)]
fn a_baseline_excuses_a_value_only_if_it_is_no_worse(#[case] value: u32, #[case] verdict: Verdict) {
    let sandbox = Sandbox::with(&[("range", RANGED)]);
    sandbox.mock(&["ON_READ=*out = 990"]);
    sandbox.run("--driver mock --out old").exits(1);
    sandbox.mock(&[&format!("ON_READ=*out = {value}")]);
    sandbox.run("--driver mock --out new --baseline old").exits((verdict == Verdict::Fail).into());
    assert_eq!(sandbox.cell("new", "range").verdict, verdict);
}

#[rstest]
#[case::as_late(1000, Verdict::Known)]
#[case::nearly_as_late(900, Verdict::Known)]
#[case::at_once(1, Verdict::Fail)]
fn a_baseline_excuses_a_repeat_only_if_it_lasts_about_as_long(#[case] round: u32, #[case] verdict: Verdict) {
    let sandbox =
        Sandbox::with(&[("loop", "title = 'Loops'\nsteps = [{ call = 'cuMemFree', ptr = 0, repeat = 1000 }]")]);
    sandbox.mock(&["ON_FREE=if (frees == 1000) return 1"]);
    sandbox.run("--driver mock --out old").exits(1).says("in round 1000");
    sandbox.mock(&[&format!("ON_FREE=if (frees == {round}) return 1")]);
    sandbox.run("--driver mock --out new --baseline old").exits((verdict == Verdict::Fail).into());
    let cell = sandbox.cell("new", "loop");
    assert_eq!((cell.verdict, cell.attempts[0].failures[0].round), (verdict, Some(round)));
}
