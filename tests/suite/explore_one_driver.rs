//! The search with one driver, on the simulator.

use std::fs;
use std::path::{Path, PathBuf};

use cushare_record::Verdict;
use cushare_sim::{FOLDER_VARIABLE, MODEL_VARIABLE, Race};
use rstest::rstest;
use tempfile::tempdir;

use crate::support::{cushare, program, run, simulator};

/// A pool that is destroyed before its memory makes some later pool crash.
const BRITTLE_POOLS: &str = r#"
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdlib.h>
#define NEXT(name) ((int (*)())dlsym(RTLD_NEXT, #name))
static _Atomic long memory, its_pool, early_destroys;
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
    early_destroys += pool == its_pool;
    return NEXT(cuMemPoolDestroy)(pool);
}
int cuMemPoolCreate(long *out, void *properties) {
    if (early_destroys > 2 && rand() % 3 == 0) abort();
    return NEXT(cuMemPoolCreate)(out, properties);
}
"#;

/// A process crashes after more allocations than one program makes.
const WEARS_OUT: &str = r#"
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdlib.h>
static _Atomic long allocations;
int cuMemAlloc_v2(long *out, long size) {
    if (++allocations > LIMIT) abort();
    return ((int (*)())dlsym(RTLD_NEXT, "cuMemAlloc_v2"))(out, size);
}
"#;

fn only_file(folder: &Path) -> String {
    let files = Vec::from_iter(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    assert_eq!(files.len(), 1, "{files:?}");
    fs::read_to_string(&files[0]).unwrap()
}

/// Each planted race, with the end of its finding's title.
const RACES: [(&str, &str); 5] = [
    (
        "open-close",
        "can give CUDA_ERROR_ALREADY_MAPPED (208) when cuIpcCloseMemHandle and cuIpcOpenMemHandle run at once",
    ),
    ("map-unmap", "can give CUDA_ERROR_INVALID_VALUE (1) when cuMemMap and cuMemUnmap run at once"),
    ("two-imports", "can crash when two calls of cuMemImportFromShareableHandle run at once"),
    ("pool-create-destroy", "can crash when cuMemPoolCreate and cuMemPoolDestroy run at once"),
    ("write-export", "wrong data when cuIpcGetMemHandle and cuMemsetD32 run at once"),
];

#[test]
#[ignore = "searches once for each planted race"]
fn every_planted_race_is_found_named_and_written_as_trials_and_in_c() {
    assert_eq!(RACES.map(|(name, _)| name)[..], Vec::from_iter(Race::ALL.iter().map(|race| race.name)));
    for (race, title) in RACES {
        check_race(race, title);
    }
}

fn check_race(race: &str, title: &str) {
    let out = tempdir().unwrap();
    let (code, said) =
        cushare(&format!("explore --driver sim:race={race} --seed 1 --findings 1 --time 10m -j 1"), out.path());
    assert!(code == 1 && said.contains(title), "{said}");
    assert!(only_file(out.path()).contains("barrier = true"));
    let again = run(&format!("{} --bits 64 --driver sim:race={race}", out.path().display()));
    assert_eq!(again.tally().count(Verdict::Pass), 1);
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

/// Runs `explore` in `folder`, where the driver `layered` is the simulator under this C code.
fn explore_layered(source: &str, words: &str, folder: &Path) -> (i32, String) {
    fs::write(folder.join("layer.c"), source).unwrap();
    fs::write(folder.join("matrix.toml"), "drivers.layered = { sim = '595', preload = ['layer.so'] }").unwrap();
    duct::cmd!("cc", "-std=gnu11", "-shared", "-fPIC", "-o", "layer.so", "layer.c", "-ldl").dir(folder).run().unwrap();
    let words = format!("explore {words} --seed 1 --time 10m -j 1");
    let ended = duct::cmd(program(), words.split(' ')).dir(folder).stdout_capture().unchecked().run().unwrap();
    (ended.status.code().unwrap(), String::from_utf8(ended.stdout).unwrap())
}

#[test]
#[ignore = "slow"]
fn a_crash_that_needs_no_race_is_traced_to_the_order_of_two_calls() {
    let folder = tempdir().unwrap();
    let (_, said) = explore_layered(BRITTLE_POOLS, "--driver layered --findings 1", folder.path());
    assert!(said.contains("FOUND A process can crash when cuMemPoolDestroy comes before cuMemFree"), "{said}");
    let finding = fs::read_to_string(folder.path().join("findings/cuMemPoolDestroy-before-cuMemFree.toml")).unwrap();
    assert!(!finding.contains("together"));
}

#[rstest]
#[case("--driver layered --from ipc/round-trip --programs 20", 150)]
#[case("--driver sim --driver layered --programs 100", 12)]
#[ignore = "slow"]
fn a_crash_that_fresh_processes_do_not_have_is_saved_once_as_unconfirmed(#[case] words: &str, #[case] limit: u32) {
    let folder = tempdir().unwrap();
    let (code, said) = explore_layered(&format!("#define LIMIT {limit}{WEARS_OUT}"), words, folder.path());
    assert_eq!(code, 3, "{said}");
    assert!(said.contains("SAVED Unconfirmed: cuMemAlloc gave a crash (SIGABRT) on layered"), "{said}");
    assert!(said.contains("Unconfirmed crashes and hangs: 1"), "{said}");
    let findings = folder.path().join("findings");
    let finding = only_file(&findings);
    assert!(finding.contains(r#"tags = ["explore", "unconfirmed"]"#));
    let last_step = finding.lines().rfind(|line| line.contains("call = ")).unwrap();
    assert!(!words.contains("--driver sim") || last_step.contains(r#""cuMemAlloc""#), "{finding}");
    assert_eq!(run(&format!("{} --bits 64 --driver sim", findings.display())).tally().count(Verdict::Pass), 1);
}

#[rstest]
#[case("--programs 20")]
#[ignore = "slow"]
#[case("--programs 100")]
#[ignore = "slow"]
#[case("--programs 15 --from workloads/traced-pytorch-events")]
#[ignore = "slow"]
#[case("--programs 15 --from workloads/traced-pytorch-expandable-segments")]
#[ignore = "slow"]
#[case("--programs 15 --from workloads/traced-cuda-core-pool")]
#[ignore = "slow"]
#[case("--programs 15 --from event/orders-work[mechanism=ipc]")]
#[ignore = "slow"]
#[case("--programs 15 --from vmm/several-allocations")]
fn nothing_goes_wrong_on_a_healthy_driver(#[case] more: &str) {
    let out = tempdir().unwrap();
    let (code, said) = cushare(&format!("explore --driver sim --seed 2 --time 10m {more}"), out.path());
    assert!(code == 0 && said.contains("(100.00%)") && !said.contains("could not be run"), "{said}");
}

#[test]
#[ignore = "slow"]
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
