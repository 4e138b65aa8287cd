//! `--resume` finishes the run that was asked for, and no other.

use cushare_record::Verdict;
use libc::SIGKILL;
use rstest::rstest;

use crate::support::{Ended, FREE, Sandbox};

#[rstest]
fn there_must_be_a_run_to_resume(
    #[values("empty", "mistyped")] folder: &str,
    #[values("", "s --driver sim")] scope: &str,
) {
    let sandbox = Sandbox::with(&[("free", FREE)]);
    std::fs::create_dir(sandbox.path("empty")).unwrap();
    sandbox.cushare(&format!("run {scope} --resume --out {folder}")).exits(2).says("no run to resume");
    assert_eq!((sandbox.list("empty").len(), sandbox.path("mistyped").exists()), (0, false));
}

#[test]
fn a_run_that_is_killed_in_the_probe_has_replaced_the_older_one() {
    let sandbox = Sandbox::with(&[("free", FREE)]);
    sandbox.run("--driver sim --out out").exits(0);
    sandbox.mock(&[r#"ON_INIT=if (first_to_make("probing")) hang()"#, "ON_FREE=return 1"]);
    let run = sandbox.start(&sandbox.command("run s --bits 64 --driver mock --out out"));
    sandbox.wait_for_file("probing");
    run.signal(SIGKILL);
    run.end();
    assert_eq!(sandbox.list("out"), ["run.journal", "run.json"]);
    sandbox.cushare("report out --out page").exits(3);
    sandbox.cushare("run --resume --out out").exits(1).says("mock");
}

/// Starts a run, and kills it in the mock's third `cuMemFree`.
fn killed_in_the_third_call(flags: &str, later: &str) -> Sandbox {
    let sandbox = Sandbox::with(&[("free", FREE)]);
    sandbox.mock(&[&format!(
        r#"ON_FREE=long call = count("calls"); if (call == 3) first_to_make("third"), hang(); {later}"#
    )]);
    let run = sandbox.start(&sandbox.command(&format!("run s --bits 64 --driver mock --out out {flags}")));
    sandbox.wait_for_file("third");
    run.signal(SIGKILL);
    run.end();
    sandbox
}

#[rstest]
#[case::bare("", 6)]
#[case::with_the_scope_again("s --bits 64 --driver mock", 6)]
#[case::with_fewer_rounds("--stress-count 2", 6)]
#[case::with_more_rounds("--stress-count 8", 8)]
fn the_rounds_that_are_left_are_run(#[case] flags: &str, #[case] attempts: usize) {
    let sandbox = killed_in_the_third_call("--stress-count 6", "if (call == 6) return 1");
    sandbox.cushare("report out --out page").exits(3).says("rounds are left");
    sandbox.cushare(&format!("run --resume --out out {flags}")).exits(1);
    let cell = sandbox.cell("out", "free");
    assert_eq!((cell.verdict, cell.attempts.len()), (Verdict::Flaky, attempts));
}

#[test]
fn retries_and_the_attempts_so_far_are_kept() {
    let sandbox = killed_in_the_third_call("--retries 3", "if (call < 5) return 1");
    sandbox.cushare("run --resume --out out").exits(1);
    let verdicts: Vec<_> = sandbox.cell("out", "free").attempts.iter().map(|attempt| attempt.verdict).collect();
    assert_eq!(verdicts, [Verdict::Fail, Verdict::Fail, Verdict::Fail, Verdict::Pass]);
}

#[test]
fn a_run_is_not_finished_under_other_variables() {
    let sandbox = killed_in_the_third_call("--stress-count 4", "");
    let resume = sandbox.command("run --resume --out out");
    Ended::of(&resume.env("CUDA_LAUNCH_BLOCKING", "1")).exits(2).says("other layers or CUDA variables");
    Ended::of(&resume).exits(0);
}

#[test]
fn a_required_driver_cannot_be_left_out() {
    let sandbox = Sandbox::with(&[("free", FREE)]);
    sandbox.mock(&["ON_INIT=return 803"]);
    sandbox.run("--driver mock --driver sim --out out").exits(3);
    sandbox.run("--driver sim --resume --out out").exits(2).says("mock");
    sandbox.cushare("run --resume --out out").exits(3);
}
