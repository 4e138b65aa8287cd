//! Each mistake is one error, with its line and a way to mend it.

use std::path::Path;

use cushare_scenario::{Matrix, Source};
use rstest::rstest;

use crate::support::{load, messages, scenario};

const SYNC: &str = "{ call = 'cuCtxSynchronize' }";

#[track_caller]
fn assert_one(found: &[String], place: &str, words: &str) {
    assert!(matches!(found, [only] if only.starts_with(place) && only.contains(words)), "{found:#?}");
}

#[rstest]
#[case::key("tag = ['a']", "did you mean `tags`?")]
#[case::basis("basis = 'documneted'", "did you mean `documented`?")]
#[case::actor_key("actors.a = { boundry = 'process' }", "did you mean `boundary`?")]
#[case::boundary("actors.a = { boundary = 'proces' }", "did you mean `process`?")]
#[case::first_actor("actors.a = { boundary = 'thread' }", "list the process that it belongs to first")]
#[case::namespace("actors.a = { boundary = 'container', isolate = ['pids'] }", "did you mean `pid`?")]
#[case::width("actors.a = { bits = 16 }", "32 or 64")]
#[case::condition("requires = { drivr = '580' }", "did you mean `driver`?")]
#[case::range("requires = { driver = '^580' }", "a range looks like")]
#[case::empty_condition_list("requires = []", "an empty list never holds")]
#[case::attribute("requires = { attributes = ['UNIFIED_ADRESSING'] }", "did you mean `UNIFIED_ADDRESSING`?")]
#[case::empty_axis("matrix.a = []", "at least one value")]
#[case::repeated_axis_value("matrix.a = [1, 1]", "twice")]
#[case::timeout("timeout = 10", "such as \"10s\"")]
#[case::flag("exclusive = 'yes'", "true or false")]
#[case::typographic_quotes("advice = “none”", "typographic quotes")]
#[case::no_break_space("advice =\u{a0}'none'", "no-break space")]
#[case::repeated_key("title = 'Again'", "duplicate key")]
fn in_the_heading(#[case] head: &str, #[case] words: &str) {
    assert_one(&messages(load(&scenario(head, SYNC))), "test.toml:2: ", words);
}

#[rstest]
#[case::form("{ cal = 'cuInit' }", "did you mean `call`?")]
#[case::two_forms("{ call = 'cuInit', do = 'exit' }", "exactly one of")]
#[case::call("{ call = 'cuMemAloc', out = 'p' }, { call = 'cuMemFree', ptr = 'p' }", "did you mean `cuMemAlloc`?")]
#[case::symbol_as_call("{ call = 'cuMemAlloc_v2' }", "write call = \"cuMemAlloc\"")]
#[case::verb_as_call("{ call = 'exit' }", "write do = \"exit\"")]
#[case::verb("{ do = 'exti' }", "did you mean `exit`?")]
#[case::argument("{ call = 'cuMemAlloc', sise = 4 }", "did you mean `size`?")]
#[case::missing_argument("{ call = 'cuMemFree' }", "needs `ptr`")]
#[case::constant("{ call = 'cuEventCreate', flags = 'INTERPROCES' }", "did you mean `INTERPROCESS`?")]
#[case::result("{ call = 'cuInit', expect = 'INVALID_VALEU' }", "did you mean `INVALID_VALUE`?")]
#[case::rule_key("{ call = 'cuInit', expect = { reslt = 1 } }", "did you mean `result`?")]
#[case::no_value("{ call = 'cuInit', expect = { value = 1 } }", "gives no value")]
#[case::actor("{ on = 'mian', call = 'cuInit' }", "did you mean `main`?")]
#[case::axis_value("{ call = 'cuInit' }, { when = { way = 'ipcc' }, call = 'cuInit' }", "did you mean `ipc`?")]
#[case::when_on_a_driver("{ call = 'cuInit' }, { when = { bits = 64 }, call = 'cuInit' }", "only axes")]
#[case::unset("{ call = 'cuMemFree', ptr = 'p' }, { call = 'cuMemAlloc', out = 'p' }", "before any step sets it")]
#[case::name("{ use = 'parts.make' }, { call = 'cuMemFree', ptr = 'bufer' }", "did you mean `buffer`?")]
#[case::kind("{ call = 'cuEventCreate', out = 'e' }, { call = 'cuMemFree', ptr = 'e' }", "this needs a pointer")]
#[case::changed_kind("{ call = 'cuEventCreate', out = 'e' }, { call = 'cuMemAlloc', out = 'e' }", "already names")]
#[case::forged_handle("{ call = 'cuIpcOpenMemHandle', handle = 1 }", "all zero bytes")]
#[case::size("{ call = 'cuMemAlloc', size = '2,5 MiB' }", "a whole number")]
#[case::check("{ check = '1 = 1' }", "needs a comparison")]
#[case::fragment_file("{ use = 'prats.make' }", "did you mean `parts`?")]
#[case::fragment("{ use = 'parts.maek' }", "did you mean `make`?")]
#[case::parameter("{ use = 'parts.make', ou = 'p' }", "did you mean `out`?")]
#[case::after_exit("{ do = 'exit' }, { call = 'cuInit' }", "has ended by this step")]
#[case::one_actor_twice("{ together = [{ call = 'cuInit' }, { call = 'cuInit' }] }", "two steps at once")]
fn in_a_step(#[case] steps: &str, #[case] words: &str) {
    assert_one(&messages(load(&scenario("matrix.way = ['ipc', 'vmm']", steps))), "test.toml:3: ", words);
}

#[test]
fn a_fragment_cycle_is_spelt_out() {
    let found = messages(load(&scenario("", "{ use = 'parts.ping' }")));
    assert_one(&found, "scenarios/fragments/parts.toml:8: ", "parts.ping -> parts.pong -> parts.ping");
}

#[test]
fn all_of_a_files_errors_come_at_once_and_in_order() {
    let text = r#"title = "Five mistakes, in each of three cells"
        matrix.n = [1, 2, 3]
        actors.owner = { setpu = "none" }
        steps = [
          { on = "onwer", call = "cuInit" },
          { call = "cuMemAlock", out = "buffer" },
          { call = "cuMemFree", ptr = "buffer", expect = "SUCESS" },
        ]
        exclusiv = true"#;
    let wanted = [(3, "setup"), (5, "owner"), (6, "cuMemAlloc"), (7, "SUCCESS"), (9, "exclusive")];
    let found = messages(load(text));
    assert_eq!(found.len(), wanted.len(), "{found:#?}");
    for (found, (line, word)) in found.chunks(1).zip(wanted) {
        assert_one(found, &format!("test.toml:{line}: "), &format!("did you mean `{word}`?"));
    }
}

#[test]
fn an_empty_file_is_told_what_it_needs() {
    assert_eq!(messages(load("")), ["test.toml:1: a scenario needs `title`", "test.toml:1: a scenario needs `steps`"]);
}

#[rstest]
#[case("scenario = ['s']", "did you mean `scenarios`?")]
#[case("bits = [64, 16]", "32 or 64")]
#[case("bits = []", "at least one")]
#[case("drivers.next.paht = 'compat'", "did you mean `path`?")]
#[case("drivers.next = 'compat'", "expected a table")]
#[case("drivers.next = { path = 'compat', sim = '580' }", "either simulated or at a path")]
fn in_a_matrix(#[case] text: &str, #[case] words: &str) {
    let problems = Matrix::parse(&Source::new("matrix.toml", text), Path::new("")).unwrap_err();
    assert_one(&problems.iter().map(ToString::to_string).collect::<Vec<_>>(), "matrix.toml:1: ", words);
}
