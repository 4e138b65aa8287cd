//! Libraries that lie over libcuda, and the variables that steer it.

use rstest::rstest;

use crate::support::{Ended, FREE, Sandbox};

const REFUSES: &str = "int cuMemAlloc_v2(void **out, unsigned long size) { return 2; }";

/// Passes the call on, to the function that it looked up as it was loaded.
const FORWARDS: &str = r#"
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
int cuMemAlloc_v2(void **out, unsigned long size) {
    int (*next)(void **, unsigned long) = dlsym(RTLD_NEXT, "cuMemAlloc_v2");
    printf("through the layer");
    return next ? next(out, size) : 999;
}
"#;

fn with_layer(source: &str) -> Sandbox {
    let sandbox = Sandbox::with(&[("free", FREE)]);
    sandbox.mock(&[]);
    sandbox.library("layer.so", source);
    sandbox
}

#[rstest]
fn a_preloaded_layer_is_called_recorded_and_kept_for_another_run(
    #[values("mock", "sim")] driver: &str,
    #[values("", "--fast")] mode: &str,
) {
    let sandbox = with_layer(REFUSES);
    let command = sandbox.command(&format!("run s --bits 64 --driver {driver} --out out {mode}"));
    let command = command.env("LD_PRELOAD", sandbox.path("layer.so")).env("CUDA_LAUNCH_BLOCKING", "1");
    let first = Ended::of(&command.env("CUDA_HOME", "/opt/cuda").env("CUDA_API_KEY", "private"));
    first.exits(1).says("OUT_OF_MEMORY");
    let environment = &sandbox.record("out").environments[0];
    assert_eq!((environment.layers.len(), environment.layers[0].path.as_str()), (1, "./layer.so"));
    assert_eq!(Vec::from_iter(environment.variables.keys()), ["CUDA_LAUNCH_BLOCKING"]);
    assert!(!sandbox.read("out/run.json").contains(sandbox.path("").to_str().unwrap()));

    let stored = sandbox.cell("out", "free").command(environment).replacen("cushare run", "\"$0\" run", 1);
    for again in [first.again(), stored] {
        Ended::of(&sandbox.script(&again)).exits(1).says("OUT_OF_MEMORY").says("CUDA_LAUNCH_BLOCKING=1");
    }
}

#[rstest]
fn a_matrix_can_lay_a_library_over_one_driver(#[values("path = 'mock'", "sim = '595'")] driver: &str) {
    let sandbox = with_layer(FORWARDS);
    std::fs::create_dir(sandbox.path("my layers")).unwrap();
    std::fs::rename(sandbox.path("layer.so"), sandbox.path("my layers/layer.so")).unwrap();
    let layered = format!("{driver}, preload = 'my layers/layer.so', env = {{ LIMIT = '4g' }}");
    sandbox.write("matrix.toml", &format!("drivers.bare = {{ {driver} }}\ndrivers.layered = {{ {layered} }}"));
    sandbox.run("--out out --fast").exits(0);
    let run = sandbox.record("out");
    let outputs: Vec<_> = run.cells.iter().map(|cell| cell.steps[0].output.as_deref()).collect();
    assert_eq!(outputs, [None, Some("through the layer")]);
    assert_eq!(Vec::from_iter(run.environments.iter().map(|one| one.settings().len())), [0, 2]);
}

#[rstest]
#[case::absent("gone.so")]
#[case::no_library("matrix.toml")]
fn a_layer_that_does_not_load_is_never_passed_over(#[case] file: &str) {
    let sandbox = with_layer(REFUSES);
    sandbox.write("matrix.toml", &format!("drivers.layered = {{ path = 'mock', preload = ['{file}'] }}"));
    sandbox.run("").exits(3).says("could not be loaded");
}

#[test]
fn a_reproducer_calls_a_layer_too() {
    let sandbox = with_layer(REFUSES);
    sandbox.cushare("repro s/free.toml --driver mock --out free.c").exits(0);
    Ended::of(&sandbox.script("cc free.c -ldl -lpthread && ./a.out mock/libcuda.so.1")).exits(0);
    Ended::of(&sandbox.script("LD_PRELOAD=./layer.so ./a.out mock/libcuda.so.1")).exits(1);
}
