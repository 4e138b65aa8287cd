//! The limits in `docs/scenarios.md`: the last value that is allowed, and the first that is not.

use std::fs;

use cushare_scenario::limits;
use rstest::rstest;

use crate::support::{load, load_path, messages, scenario};

const INIT: &str = "{ call = 'cuInit' },";
const DEEP: usize = 100_000;

fn axes(count: usize, values: usize) -> String {
    (0..count).map(|axis| format!("matrix.a{axis} = {:?}\n", (0..values).collect::<Vec<_>>())).collect()
}

fn step(keys: String) -> String {
    scenario("", &format!("{{ {keys} }}"))
}

#[track_caller]
fn assert_refused(text: &str, words: &str) {
    let found = messages(load(text));
    assert!(found.iter().any(|message| message.contains(words)), "{found:?}");
}

#[rstest]
#[case::cells(|n| scenario(&axes(2, n), INIT), 100, "limit of 10000")]
#[case::actors(|n| scenario(&(0..n).map(|at| format!("actors.a{at} = {{}}\n")).collect::<String>(), "{ on = 'a0', call = 'cuInit' }"), 32, "32 actors")]
#[case::steps(|n| scenario("", &INIT.repeat(n)), 2_000, "2000 steps")]
#[case::nesting(|n| scenario("", &format!("{}{INIT}{}", "{ steps = [".repeat(n), "] }".repeat(n))), 16, "16 deep")]
#[case::repeats(|n| step(format!("call = 'cuInit', repeat = {n}")), 1_000_000, "1000000")]
#[case::nested_repeats(|n| step(format!("repeat = {n}, steps = [{{ call = 'cuInit', repeat = 1000 }}]")), 1_000, "1000000")]
#[case::timeout(|n| scenario(&format!("timeout = '{n}s'"), INIT), 600, "10 minutes")]
#[case::device(|n| step(format!("call = 'cuMemAlloc', size = {n}")), 4 << 30, "4 GiB of device")]
#[case::device_in_rounds(|n| step(format!("call = 'cuMemAlloc', size = '1GiB', repeat = {n}")), 4, "4 GiB of device")]
#[case::managed(|n| step(format!("call = 'cuMemAllocManaged', size = {n}")), 64 << 20, "64 MiB of managed")]
#[case::host(|n| step(format!("call = 'cuMemAllocHost', size = {n}")), 4 << 30, "4 GiB of host")]
#[case::copy(|n| step(format!("call = 'cuMemcpyDtoH', ptr = 0, size = {n}")), 1 << 30, "1073741824")]
#[case::blocks(|n| step(format!("call = 'cuLaunchKernel', kernel = 'atomic_add', ptr = 0, blocks = {n}")), 1024, "1024")]
fn a_limit_is_exact(#[case] text: fn(usize) -> String, #[case] most: usize, #[case] words: &str) {
    load(&text(most)).unwrap();
    assert_refused(&text(most + 1), words);
}

#[test]
fn memory_that_is_freed_is_not_held() {
    let round = "{ call = 'cuMemAlloc', size = '3GiB', out = 'p' }, { call = 'cuMemFree', ptr = 'p' }";
    assert_eq!(load(&step(format!("repeat = 10, steps = [{round}]"))).unwrap().len(), 1);
}

#[rstest]
fn many_axes_are_refused_without_being_multiplied_out(#[values(12, 100)] count: usize) {
    assert_refused(&scenario(&axes(count, 10), INIT), "more cells than the limit");
}

#[rstest]
#[case::arrays(format!("tags = {}{}", "[".repeat(DEEP), "]".repeat(DEEP)))]
#[case::unclosed_arrays(format!("tags = {}", "[".repeat(DEEP)))]
#[case::inline_tables(format!("tags = {}1{}", "{a=".repeat(DEEP), "}".repeat(DEEP)))]
#[case::dotted_keys(format!("{}a = 1", "a.".repeat(DEEP)))]
#[case::headers(format!("[{}a]", "a.".repeat(DEEP)))]
#[case::dotted_keys_in_inline_tables(format!("tags = {}1{}", format!("{{{}a=", "a.".repeat(70)).repeat(70), "}".repeat(70)))]
fn deep_nesting_is_refused_without_using_up_the_stack(#[case] head: String) {
    assert_refused(&scenario(&head, INIT), "nested too deeply");
}

#[test]
fn a_file_that_is_all_errors_gets_the_first_hundred() {
    assert_eq!(messages(load(&"not toml\n".repeat(DEEP))).len(), 100);
}

#[test]
fn a_file_may_have_1_mib() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut text) = (folder.path().join("big.toml"), scenario("", INIT));
    text += &"#".repeat(limits::FILE_BYTES as usize - text.len());
    fs::write(&path, &text).unwrap();
    load_path(&path).unwrap();
    fs::write(&path, text + "#").unwrap();
    assert!(messages(load_path(&path))[0].contains("1 MiB"));
}

#[test]
fn the_cells_of_all_files_have_a_limit() {
    let folder = tempfile::tempdir().unwrap();
    for file in 0..=limits::CELLS / limits::CELLS_PER_SCENARIO {
        fs::write(folder.path().join(format!("{file}.toml")), scenario(&axes(4, 10), INIT)).unwrap();
    }
    assert!(messages(load_path(folder.path()))[0].contains("100000 cells"));
}
