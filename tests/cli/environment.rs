//! An actor is like a C program that the user started.

use std::path::Path;

use cushare_record::{Outcome, Verdict};
use rstest::rstest;

use crate::support::{Ended, FREE, Sandbox};

#[rstest]
fn a_raised_signal_ends_the_actor(
    #[values(libc::SIGSEGV, libc::SIGBUS, libc::SIGPIPE, libc::SIGFPE, libc::SIGUSR1, libc::SIGXFSZ)] signal: i32,
    #[values("", "trap '' PIPE USR1 XFSZ;")] parent: &str,
) {
    let sandbox = Sandbox::with(&[("free", FREE)]);
    sandbox.mock(&[&format!("ON_FREE=raise({signal})")]);
    Ended::of(&sandbox.script(&format!("{parent} exec \"$0\" run s --bits 64 --driver mock --out out"))).exits(1);
    assert_eq!(sandbox.cell("out", "free").steps[1].actual, Some(Outcome::Crash(signal)));
}

#[rstest]
#[case("6,7", "1", "7")]
#[case("6,7", "1,0", "7,6")]
#[case("6", "1", "-1")]
#[case("GPU-aa,GPU-bb", "0", "GPU-aa")]
fn an_actor_sees_only_gpus_that_the_user_gave(#[case] given: &str, #[case] wanted: &str, #[case] seen: &str) {
    let scenario = format!("actors.main.env.CUDA_VISIBLE_DEVICES = '{wanted}'\n{FREE}");
    let sandbox = Sandbox::with(&[("free", &scenario)]);
    sandbox.mock(&[r#"ON_FREE=printf("sees %s.", getenv("CUDA_VISIBLE_DEVICES"))"#]);
    let visible = |command: duct::Expression| Ended::of(&command.env("CUDA_VISIBLE_DEVICES", given));
    visible(sandbox.command("run s --bits 64 --driver mock --out out")).exits(0);
    assert_eq!(sandbox.cell("out", "free").steps[1].output, Some(format!("sees {seen}.")));

    sandbox.mock(&[r#"ON_FREE=fprintf(stderr, "sees %s.", getenv("CUDA_VISIBLE_DEVICES"))"#]);
    sandbox.cushare("repro s/free.toml --driver mock --out free.c").exits(0);
    visible(sandbox.script("cc free.c -ldl -lpthread && ./a.out mock/libcuda.so.1")).says(&format!("sees {seen}."));
}

const BY_VERSION: &str = r#"title = "Depends on the version"
steps = [{ call = "cuMemFree", ptr = 0, expect = [{ when = { driver = "<595" }, result = 1 }, { when = { driver = ">=595" }, result = 2 }] }]
"#;

#[rstest]
#[case::in_its_contents("nvidia-application-profiles-580.178.04-rc", Some("580.178.04"), Verdict::Pass)]
#[case::nowhere("575.57.08", None, Verdict::Skip)]
#[case::twice("nvidia-application-profiles-580.1-rc libnvidia-gpucomp.so.595.2", None, Verdict::Skip)]
fn a_version_that_the_file_name_lacks_is_found_or_the_cell_is_skipped(
    #[case] contents: &str,
    #[case] version: Option<&str>,
    #[case] verdict: Verdict,
) {
    let sandbox =
        Sandbox::with(&[("version", BY_VERSION), ("other", "title = 'Any'\nsteps = [{ call = 'cuMemAlloc' }]")]);
    sandbox.mock(&[&format!(r#"ON_FREE=exists("{contents}"); return 1"#)]);
    let ended = sandbox.run("--driver mock --out out");
    ended.exits(0);
    assert_eq!(sandbox.record("out").environments[0].driver.as_deref(), version);
    assert_eq!(sandbox.cell("out", "version").verdict, verdict);
    assert_eq!(ended.text.contains("needs to know the `driver` version"), verdict == Verdict::Skip);
}

/// Lists each `PR_SET_PTRACER` under the actor's name.
const SPY: &str = r#"
#include <fcntl.h>
#include <stdlib.h>
#include <sys/syscall.h>
int prctl(int option, long a, long b, long c, long d) {
    if (option == 0x59616d61 && getenv("WHO")) open(getenv("WHO"), O_CREAT | O_WRONLY, 0600);
    return syscall(SYS_prctl, option, a, b, c, d);
}
"#;

#[rstest]
fn a_scenario_can_keep_an_actor_from_naming_a_ptracer(#[values("", "--fast")] mode: &str) {
    let scenario = r#"title = "Two actors"
actors.open = { env.WHO = "open" }
actors.closed = { env.WHO = "closed", ptracer = false }
steps = [{ on = "open", call = "cuMemAlloc" }, { on = "closed", call = "cuMemAlloc" }]
"#;
    let sandbox = Sandbox::with(&[("two", scenario)]);
    sandbox.library("spy.so", SPY);
    let command = sandbox.command(&format!("run s --bits 64 --driver sim {mode}"));
    Ended::of(&command.env("LD_PRELOAD", sandbox.path("spy.so"))).exits(0);
    assert_eq!(["open", "closed"].map(|name| sandbox.path(name).exists()), [true, false]);
}

#[rstest]
fn the_command_to_run_a_cell_again_keeps_its_driver_and_its_report(
    #[values("sim", "system", "sim:580", "-x")] folder: &str,
) {
    let sandbox = Sandbox::with(&[("free", FREE)]);
    sandbox.mock(&["ON_FREE=return 1"]);
    std::fs::rename(sandbox.path("mock"), sandbox.path(folder)).unwrap();
    let first = sandbox.run(&format!("--driver ./{folder}"));
    let stored = sandbox.read("reports/latest/run.json");
    Ended::of(&sandbox.script(&first.exits(1).again())).exits(1).says("Mock GPU");
    assert_eq!(sandbox.read("reports/latest/run.json"), stored);

    let run = sandbox.record("reports/latest");
    let command = run.cells[0].command(&run.environments[0]);
    assert!(command.contains(&format!("./{folder}")), "{command}");
    assert!(sandbox.path(command.rsplit_once("--out ").unwrap().1).join(Path::new("run.json")).exists());
}
