//! `explain`, `show`, `doctor`, and the help that a failure gets.

use rstest::rstest;

use crate::support::{Ended, FREE, ROUND_TRIP, Sandbox, program, times};

#[rstest]
#[case("cudaIpcOpenMemHandle 201")]
#[case("ipc container")]
fn explain_gives_one_short_answer_and_names_the_next(#[case] words: &str) {
    let ended = Sandbox::new().cushare(&format!("explain {words}"));
    let (first, _) = ended.exits(0).stdout.split_once("\n2. ").unwrap();
    for part in ["1. The two processes have the same id", "hostPID", "isolation/both-are-pid-1, measured on 580.178.04"]
    {
        assert!(first.contains(part), "{first}");
    }
    assert!(ended.text.lines().count() < 16, "{}", ended.text);
}

#[test]
fn explain_finds_the_error_in_a_log_as_people_save_it() {
    let sandbox = Sandbox::new();
    let noise = "step 208 of 999, loss 0.2\r\n".repeat(500);
    let log = format!(
        "{noise}Traceback:\r\n  File \"reductions.py\", line 201, in \x1b[35mreduce_tensor\x1b[0m\r\n\
         RuntimeError: CUDA error: \x1b[1minvalid\x1b[0m argument\r\n{noise}CUDA error: driver shutting down"
    );
    let wide = [0xFEFF].into_iter().chain(log.encode_utf16()).flat_map(u16::to_le_bytes);
    std::fs::write(sandbox.path("wide.log"), Vec::from_iter(wide)).unwrap();
    let damaged = [b"\xff\0\n", log.as_bytes()].concat();
    for ended in [
        sandbox.cushare("explain wide.log"),
        Ended::of(&sandbox.inside(&duct::cmd!(program(), "explain", "-").stdin_bytes(damaged))),
    ] {
        ended.exits(0).says("1. The memory has no legacy IPC handle").omits("guess");
    }
}

#[test]
fn a_long_traceback_is_no_surer_than_its_last_line() {
    let frames = "  in open_ipc_handle(context)\n".repeat(20);
    let sandbox = Sandbox::new();
    sandbox.write("app.log", &format!("{frames}cuIpcOpenMemHandle results in CUDA_ERROR_INVALID_CONTEXT"));
    sandbox.cushare("explain app.log").exits(0).says("only a guess");
}

#[test]
fn explain_says_what_it_does_not_know() {
    let sandbox = Sandbox::new();
    sandbox
        .cushare("explain cuMemPoolImportPointer 803")
        .exits(0)
        .says("kernel driver")
        .says("not measured; from a report");
    sandbox.cushare("explain cuTensorMapEncodeTiled").exits(1).says("not in cushare's call table");
    sandbox.cushare("explain ReferenceError: weakly-referenced object no longer exists").omits("context was destroyed");
    sandbox.cushare("explain missing.log").exits(2).says("missing.log");
    sandbox.cushare("explain 580 595").exits(2).says("cushare upgrade 580 595");
    sandbox.cushare("explain -").exits(1).says("No cause is known");
}

#[rstest]
#[case::a_bare_code("CUDA error: invalid resource handle", "only a guess")]
#[case::a_drivers_symbol("libfoo.so: undefined symbol: cuMemCreate", "1. The driver is too old")]
#[case::no_driver("ImportError: libcuda.so.1: cannot open shared object file", "no NVIDIA driver is installed")]
#[case::topics_that_many_scenarios_have("descriptor device", "only a guess")]
#[case::words_left_out("could not frobnicate CUDA device", "only a guess")]
#[case::any_variant("std::get: wrong index for variant", "only a guess")]
#[case::any_bus_error("Bus error (core dumped)", "only a guess")]
#[case::any_context("OpenTelemetry: no active context", "only a guess")]
#[case::any_pointer("RuntimeError: invalid device pointer: 0x7f3a40000000", "only a guess")]
#[case::no_word_of_a_gpu("systemd: service failed to start", "only a guess")]
#[case::any_number("invoice 500 is overdue", "only a guess")]
#[case::anything_missing("awk: missing } near end of file", "only a guess")]
#[case::a_build("make: *** [Makefile:2: all] Error 2", "1. Probably not a sharing problem: the error comes")]
#[case::another_fabric(
    "lightning/fabric/fabric.py: CUDA error: operation not supported",
    "1. The framework's CUDA IPC"
)]
#[case::the_drivers_message("Error opening locally created memHandle.", "ipc/same-process")]
#[case::a_message_of_several_causes("Error opening locally created memHandle.", "only a guess")]
#[case::apples_mps("MPS backend out of memory", "1. Probably not a sharing problem")]
#[case::training("loss is nan", "1. Probably not a sharing problem")]
#[case::parsing("TensorRT failed to parse the ONNX model", "1. Probably not a sharing problem")]
fn explain_claims_no_more_than_the_text_shows(#[case] words: &str, #[case] wanted: &str) {
    Sandbox::new().cushare(&format!("explain {words}")).exits(0).says(wanted);
}

#[test]
fn a_failing_scenario_gets_the_cause_that_a_trace_would() {
    let sandbox = Sandbox::new();
    let shown = sandbox.cushare("show pool/import-twice").stdout;
    sandbox.write("s/mine.toml", &shown.replace(">=595", ">=1"));
    sandbox.run("--driver sim:580").exits(1).says("the cause: From driver 595, a pool pointer").omits("a known cause");
    sandbox.write("s/mine.toml", &sandbox.cushare("show ipc/open-twice").stdout);
    sandbox.run("--driver sim:fault=ipc-not-counted").exits(1).says("a known cause").omits("pool");
}

#[test]
fn show_prints_a_scenario_that_runs() {
    let sandbox = Sandbox::new();
    sandbox.write("s/copy.toml", &sandbox.cushare("show grid/round-trip[boundary=fork]").exits(0).stdout);
    sandbox.cushare("check s").exits(0);
    sandbox.cushare("show ipc/round-trap").exits(2).says("ipc/round-trip");
    sandbox.cushare("show ipc").exits(2).says("several");
}

#[test]
fn a_failure_in_ones_own_scenario_gets_the_known_causes() {
    let sandbox =
        Sandbox::with(&[("mine", &ROUND_TRIP.replace("actors.peer = {}", "actors.peer = { boundary = 'thread' }"))]);
    sandbox.run("--driver sim").exits(1).says("ipc/same-process, measured on").says("use the pointer itself");
}

#[test]
fn a_call_that_the_table_lacks_is_no_misspelling() {
    let sandbox = Sandbox::new();
    for call in ["cuMemSetMemPool", "cuCtxSetFlags", "cuLaunchHostFunc", "cuModuleLoad", "cuMemcpy3D"] {
        sandbox.write("s/new.toml", &format!("title = 't'\nsteps = [{{ call = '{call}' }}]"));
        sandbox.cushare("check s").exits(2).says("is not in cushare's call table").omits("did you mean");
    }
    sandbox.write("s/new.toml", "title = 't'\nsteps = [{ call = 'cuMemAloc' }]");
    sandbox.cushare("check s").exits(2).says("did you mean `cuMemAlloc`");
}

#[test]
fn doctor_shows_the_traps_of_containers() {
    let ended = Sandbox::new().cushare("doctor --driver sim");
    ended.exits(0).says("works *").says("*: a known trap").says("--cap-add SYS_PTRACE");
    if !ended.text.contains("needs namespaces") {
        ended.says("--pid=host").says("shareProcessNamespace").says("Memory emptyDir");
    }
}

#[test]
fn doctor_gives_no_remedy_for_another_cause() {
    let sandbox = Sandbox::new();
    sandbox.mock(&[]);
    let diagnosis = sandbox.cushare("doctor --driver mock --format json").json();
    let findings = diagnosis["findings"].as_array().unwrap().iter();
    let missing: Vec<_> =
        findings.filter(|finding| finding["cause"].as_str().unwrap().contains("missing symbol")).collect();
    assert!(!missing.is_empty());
    assert!(missing.iter().all(|finding| finding["remedy"].as_str().unwrap().contains("lacks that function")));
    sandbox.cushare("doctor --driver nowhere").exits(3).says("cushare explain");
}

#[test]
fn a_matrix_can_name_the_built_in_suite_beside_its_own() {
    let sandbox = Sandbox::with(&[("deep/free", FREE)]);
    sandbox.write("matrix.toml", "scenarios = ['@builtin', 's']\n");
    sandbox.cushare("list").exits(0).says("\nipc/round-trip ").says("\ndeep/free ");
    for name in [".", "s", "s/deep", "s/deep/free.toml", "./s/../s/deep/free.toml", "deep/free"] {
        assert_eq!(
            sandbox.cushare(&format!("list {name} --format json")).exits(0).json()[0]["id"],
            "deep/free",
            "{name}"
        );
    }
}

#[test]
fn with_no_matrix_a_file_is_still_one_scenario_however_it_is_named() {
    let sandbox = Sandbox::with(&[("deep/trip", &times(1, &ROUND_TRIP.replace("{ value = 42 }", "{ value = 7 }")))]);
    sandbox.cushare("check s s/deep/trip.toml s/deep").exits(0).says("(1 cell)");
    let ended = sandbox.run("--driver sim --out whole");
    Ended::of(&sandbox.script(&ended.exits(1).again())).exits(1).says("deep/trip[n=0]");
    sandbox
        .cushare("run s/deep/trip.toml --driver sim --bits 64 --baseline whole --out alone")
        .exits(0)
        .says("1 known");
    sandbox.cushare("diff whole alone --fail-on any").exits(0);
}
