use cushare_repro::reproducer;
use rstest::rstest;

use crate::build::{facts, plan, run, source};

#[rstest]
#[case("*/ #error out /*")]
#[case("*\\\n/ #error out")]
#[case("*??/\n/ #error out ??/")]
#[case("\"); exit(9); (\" \\")]
#[case("a\r#error out\n#error out\\")]
#[case("%n%s \u{1b}[2J \u{202e} é7 /*/")]
fn hostile_text_stays_text(#[case] text: &str) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(text.replace('/', "|"));
    std::fs::write(&path, "").unwrap();
    let (text, path) = (serde_json::to_string(text).unwrap(), serde_json::to_string(&path).unwrap());
    let scenario = format!(
        "title = {text}
        description = {text}
        actors.main = {{ setup = 'none', env = {{ {text} = {text} }} }}
        steps = [{{ do = 'open', path = {path} }}, {{ do = 'open', path = {text}, expect = 'ENOENT' }}]"
    );
    assert!(!source(&scenario).contains(['\u{1b}', '\u{202e}', '\r']));
    let (status, lines) = run(&scenario);
    assert_eq!((status, lines.len()), (Some(0), 3), "{lines:?}");
}

#[test]
fn any_name_is_a_variable_of_its_own() {
    let names =
        ["int", "a-b", "a_b", "A_B", "a_b_2", "größe", "数", "量", "_Bool", "linux", "NULL", "errno", "STEP", "v"];
    let mut scenario = String::from("title = 't'\nactors.'würfel-1' = { setup = 'none' }\nsteps = [\n");
    scenario += "{ do = 'host_map', out = 'stdin' },\n";
    for (at, name) in names.iter().enumerate() {
        scenario += &format!("{{ do = 'host_write', ptr = 'stdin', value = {at} }},\n");
        scenario += &format!("{{ do = 'host_read', ptr = 'stdin', out = '{name}' }},\n");
    }
    scenario.extend(names.iter().enumerate().map(|(at, name)| format!("{{ check = '{name} == {at}' }},\n")));
    let (status, lines) = run(&(scenario + "]"));
    assert_eq!(status, Some(0), "{lines:#?}");
    assert_eq!(lines[0], "step 1 würfel-1 do_host_map: expected code 0; got code 0; ok");
    assert_eq!(lines.iter().filter(|line| line.ends_with("; ok")).count(), 1 + 3 * names.len());
}

#[rstest]
#[case("580.178.04", "CUDA_ERROR_INVALID_VALUE);")]
#[case("595.45.04", "CUDA_SUCCESS);")]
fn the_steps_read_as_calls_with_the_expectations_of_one_driver(#[case] driver: &str, #[case] expected: &str) {
    let plan = plan(
        "title = 't'
        tags = ['faults']
        [[steps]]
        call = 'cuMemHostAlloc'
        flags = ['portable', 'devicemap']
        out = 'pinned'
        [[steps]]
        call = 'cuMemFreeHost'
        ptr = 'pinned'
        expect = { when = { driver = '<595' }, result = 'INVALID_VALUE' }",
    );
    let source = reproducer(&plan, &facts(driver)).unwrap();
    let (heading, _) = source.split_once("*/").unwrap();
    assert!(heading.contains(driver) && heading.contains("faults a kernel"), "{heading}");
    assert!(source.contains("(void **)&v.pinned, 2 * MiB, CU_MEMHOSTALLOC_PORTABLE | CU_MEMHOSTALLOC_DEVICEMAP)"));
    assert!(source.contains(&format!("STEP(2, \"main\", cuMemFreeHost((void *)v.pinned), {expected}")));
    assert!(!["pthread_create", "unshare", ".entry", "CUmemPoolProps"].iter().any(|unused| source.contains(unused)));
}
