//! The search with one driver, on the simulator.

use std::fs;
use std::path::{Path, PathBuf};

use cushare_sim::{FOLDER_VARIABLE, MODEL_VARIABLE, Race};
use rstest::rstest;
use tempfile::tempdir;

use crate::support::{cushare, run, simulator};

/// A pool that is destroyed before its memory makes some later pool crash.
const BRITTLE_POOLS: &str = r#"
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdlib.h>
#define NEXT(name) ((int (*)())dlsym(RTLD_NEXT, #name))
static _Atomic long memory, its_pool, is_spoilt;
int cuMemAllocFromPoolAsync(long *out, long size, long pool, long stream) {
    int code = NEXT(cuMemAllocFromPoolAsync)(out, size, pool, stream);
    memory = *out, its_pool = pool;
    return code;
}
int cuMemFree_v2(long pointer) {
    if (pointer == memory) its_pool = 0;
    return NEXT(cuMemFree_v2)(pointer);
}
int cuMemPoolDestroy(long pool) {
    is_spoilt += pool == its_pool;
    return NEXT(cuMemPoolDestroy)(pool);
}
int cuMemPoolCreate(long *out, void *properties) {
    if (is_spoilt > 2 && rand() % 3 == 0) abort();
    return NEXT(cuMemPoolCreate)(out, properties);
}
"#;

fn only_file(folder: &Path) -> String {
    let files = Vec::from_iter(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    assert_eq!(files.len(), 1, "{files:?}");
    fs::read_to_string(&files[0]).unwrap()
}

#[rstest]
#[case(
    "open-close",
    "can give CUDA_ERROR_ALREADY_MAPPED (208) when cuIpcCloseMemHandle and cuIpcOpenMemHandle run at once"
)]
#[case("map-unmap", "can give CUDA_ERROR_INVALID_VALUE (1) when cuMemMap and cuMemUnmap run at once")]
#[case("two-imports", "can crash when two calls of cuMemImportFromShareableHandle run at once")]
#[case("pool-create-destroy", "can crash when cuMemPoolCreate and cuMemPoolDestroy run at once")]
#[case("write-export", "wrong data when cuIpcGetMemHandle and cuMemsetD32 run at once")]
fn a_planted_race_is_found_named_and_written_as_trials_and_in_c(#[case] race: &str, #[case] title: &str) {
    assert!(Race::ALL.iter().any(|planted| planted.name == race));
    let out = tempdir().unwrap();
    let (code, said) =
        cushare(&format!("explore --driver sim:race={race} --seed 1 --findings 1 --time 10m -j 1"), out.path());
    assert!(code == 1 && said.contains(title), "{said}");
    assert!(only_file(out.path()).contains("barrier = true"));
    let again = run(&format!("{} --bits 64 --driver sim:race={race}", out.path().display()));
    assert_eq!(again.tally().pass, 1);
    let healthy = tempdir().unwrap();
    let (code, said) = cushare(&format!("run {} --bits 64 --driver sim", out.path().display()), healthy.path());
    assert!(code == 1 && said.contains(" in 0 of "), "{said}");

    let program = reproducer(out.path(), healthy.path());
    assert!((0..200).any(|_| exit_code(&program, &format!("race={race}")) == Some(1)));
    assert_eq!(exit_code(&program, "595"), Some(0));
}

fn reproducer(finding: &Path, folder: &Path) -> PathBuf {
    let (code, said) = cushare(&format!("repro {} --driver sim", finding.display()), &folder.join("bug.c"));
    assert_eq!(code, 0, "{said}");
    duct::cmd!("cc", "-Wall", "-Werror", "bug.c", "-ldl", "-lpthread").dir(folder).run().unwrap();
    folder.join("a.out")
}

fn exit_code(program: &Path, model: &str) -> Option<i32> {
    let gpu = tempdir().unwrap();
    let command = duct::cmd!(program, simulator()).env(MODEL_VARIABLE, model).env(FOLDER_VARIABLE, gpu.path());
    command.stdout_null().unchecked().run().unwrap().status.code()
}

#[test]
fn a_crash_that_needs_no_race_is_traced_to_the_order_of_two_calls() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("layer.c"), BRITTLE_POOLS).unwrap();
    fs::write(folder.path().join("matrix.toml"), "drivers.brittle = { sim = '595', preload = ['layer.so'] }").unwrap();
    duct::cmd!("cc", "-std=gnu11", "-shared", "-fPIC", "-o", "layer.so", "layer.c", "-ldl")
        .dir(folder.path())
        .run()
        .unwrap();
    let words = "explore --driver brittle --seed 1 --findings 1 --time 10m -j 1".split(' ');
    let said = duct::cmd(env!("CARGO_BIN_EXE_cushare"), words).dir(folder.path()).unchecked().read().unwrap();
    assert!(said.contains("A process can crash when cuMemPoolDestroy comes before cuMemFree"), "{said}");
    assert!(!only_file(&folder.path().join("findings")).contains("together"));
}

#[rstest]
#[case("--programs 100")]
#[case("--programs 15 --from workloads/traced-pytorch-events")]
#[case("--programs 15 --from workloads/traced-pytorch-expandable-segments")]
#[case("--programs 15 --from workloads/traced-cuda-core-pool")]
#[case("--programs 15 --from event/orders-work[mechanism=ipc]")]
#[case("--programs 15 --from vmm/several-allocations")]
fn nothing_goes_wrong_on_a_healthy_driver(#[case] more: &str) {
    let out = tempdir().unwrap();
    let (code, said) = cushare(&format!("explore --driver sim --seed 2 --time 10m {more}"), out.path());
    assert!(code == 0 && said.contains("(100.00%)"), "{said}");
}

#[test]
fn a_race_is_found_near_a_given_scenario() {
    let out = tempdir().unwrap();
    let words = "explore --driver sim:race=write-export --from ipc/round-trip --seed 1 --findings 1 --programs 200";
    let (code, said) = cushare(words, out.path());
    assert!(code == 1 && said.contains("cuIpcGetMemHandle and cuMemsetD32"), "{said}");
}

#[rstest]
#[case("--driver sim --from grid/round-trip", 2, "--from takes one cell")]
#[case("--driver sim --driver sim --from ipc/round-trip", 2, "--from takes one driver")]
#[case("--driver sim --from multi-gpu/peer-access", 3, "needs gpus >=2")]
#[case("--driver sim --from ipc/small-allocations", 3, "reaches outside `view`")]
#[case("--driver sim --from ipc/freed-before-open", 3, "has been released")]
#[case("--driver sim:fault=ipc-copies --from ipc/round-trip", 3, "its verdict is `fail`")]
fn what_cannot_be_varied_is_refused(#[case] words: &str, #[case] status: i32, #[case] why: &str) {
    let out = tempdir().unwrap();
    let (code, said) = cushare(&format!("explore {words}"), out.path());
    assert!(code == status && said.contains(why), "{said}");
}
