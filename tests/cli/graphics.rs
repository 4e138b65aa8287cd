//! The Vulkan and OpenGL verbs, on Mesa's software drivers.

use cushare_record::{Mode, Verdict};
use rstest::rstest;

use crate::support::{Ended, Sandbox, times};

const VULKAN: &str = include_str!("graphics/vulkan.toml");
const OPENGL: &str = include_str!("graphics/opengl.toml");

#[rstest]
#[ignore = "needs Mesa"]
fn the_verbs_work_in_the_harness_and_in_a_reproducer(#[values(VULKAN, OPENGL)] scenario: &str) {
    let sandbox = Sandbox::with(&[("verbs", scenario)]);
    sandbox.run("--driver sim --out out").exits(0).says("1 passed");
    sandbox.cushare("repro s/verbs.toml --driver sim --out verbs.c").exits(0);
    let simulator = std::env::current_exe().unwrap().with_file_name("libcushare_sim.so");
    let script = format!("cc -Wall -Werror verbs.c -ldl -lpthread && ./a.out {}", simulator.display());
    Ended::of(&sandbox.script(&script)).exits(0).says("result: as expected");
}

#[rstest]
#[case(VULKAN, "Vulkan")]
#[case(OPENGL, "gl")]
fn without_a_driver_the_cell_is_skipped_and_says_why(#[case] scenario: &str, #[case] word: &str) {
    let sandbox = Sandbox::with(&[("verbs", scenario), ("free", crate::support::FREE)]);
    let mut command = sandbox.command("run s --bits 64 --driver sim --out out");
    for variable in ["VK_DRIVER_FILES", "VK_ICD_FILENAMES", "__EGL_VENDOR_LIBRARY_FILENAMES"] {
        command = command.env(variable, sandbox.path("none.json"));
    }
    Ended::of(&command).exits(0);
    let cell = sandbox.cell("out", "verbs");
    assert_eq!(cell.verdict, Verdict::Skip);
    assert!(cell.reason.as_ref().unwrap().to_lowercase().contains(&word.to_lowercase()), "{:?}", cell.reason);
}

#[test]
#[ignore = "needs Mesa"]
fn a_process_that_started_vulkan_serves_only_cells_that_would_start_it() {
    // `ptracer` keeps the probe's process out of it.
    let vulkan =
        times(2, "title = 'Vulkan'\nactors.main = { ptracer = false }\nsteps = [{ do = 'vk_buffer', out = 'm' }]");
    let plain = "title = 'Plain'\nactors.main = { ptracer = false }\nsteps = [{ call = 'cuCtxSynchronize' }]";
    let sandbox = Sandbox::with(&[("first", &vulkan), ("then", plain)]);
    sandbox.run("--driver sim --out out --fast -j 1").exits(0).says("3 passed");
    let modes = ["first[n=0]", "first[n=1]", "then"].map(|id| sandbox.cell("out", id).mode);
    assert_eq!(modes, [Mode::Light, Mode::Warm, Mode::Light]);
}
