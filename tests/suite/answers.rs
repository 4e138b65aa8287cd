//! `explain`, held to the suite.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use cushare_answers::{Answers, Measured, Question};

use crate::support::suite;

/// The causes that the catalogue alone gives for a log, likeliest first.
fn titles(log: &str) -> Vec<String> {
    static MEASURED: LazyLock<Measured> = LazyLock::new(Measured::built_in);
    Answers::new(&[], &MEASURED).to(&Question::parse(log)).into_iter().map(|cause| cause.title).collect()
}

fn first(log: &str) -> String {
    titles(log).remove(0)
}

#[test]
fn a_result_that_comes_only_in_some_trials_is_explained_by_its_call() {
    let measured = Measured::built_in();
    let causes = Answers::new(&suite(), &measured).to(&Question::parse("cudaIpcOpenMemHandle 208"));
    let race = causes.iter().find(|cause| cause.scenario.as_deref() == Some("race/two-first-opens")).unwrap();
    assert_eq!(race.drivers.len(), 3);
}

#[test]
fn every_expected_refusal_is_explained_by_its_scenario() {
    let plans = suite();
    let measured = Measured::built_in();
    let answers = Answers::new(&plans, &measured);
    let mut refusals = BTreeSet::new();
    for plan in &plans {
        for step in plan.steps.iter().filter(|step| step.watch.is_none()) {
            let Some(invocation) = step.invocation() else { continue };
            let results = step
                .possible_expectations()
                .into_iter()
                .flat_map(|expected| &expected.results)
                .filter(|result| !result.is_success());
            let scenario = plan.id.split('[').next().unwrap();
            refusals.extend(results.map(|result| (format!("{} {}", invocation.call.name, result.short()), scenario)));
        }
    }
    let is_listed = |(words, scenario): &&(String, &str)| {
        let causes = answers.to(&Question::parse(words));
        for cause in causes.iter().filter(|cause| cause.call.is_some()) {
            let scenario = cause.scenario.as_ref().unwrap();
            let is_read = measured.may_explain(scenario, cause.call.unwrap(), cause.outcome.unwrap());
            assert!(is_read, "{scenario} is not read after {words}");
        }
        causes.iter().any(|cause| cause.scenario.as_deref() == Some(scenario))
    };
    let unlisted = Vec::from_iter(refusals.iter().filter(|refusal| !is_listed(refusal)));
    assert!(unlisted.is_empty(), "{unlisted:#?}");
    println!("{} refusals are explained", refusals.len());
    assert!(refusals.len() > 400);
}

#[test]
fn every_cause_in_the_catalogue_has_a_remedy_and_any_scenario_that_it_names() {
    let plans = suite();
    for cause in cushare_answers::for_the_page()["causes"].as_array().unwrap() {
        assert!(cause["remedy"].is_string(), "{cause}");
        let exists = |scenario| plans.iter().any(|plan| plan.id.split('[').next() == Some(scenario));
        assert!(cause["scenario"].as_str().is_none_or(exists), "{cause}");
    }
}

#[test]
fn a_message_that_settles_its_cause_gets_that_first() {
    let measured = Measured::built_in();
    let answers = Answers::new(&suite(), &measured);
    let file: toml::Table = include_str!("../messages.toml").parse().unwrap();
    for case in file["case"].as_array().unwrap() {
        let causes = answers.to(&Question::parse(case["pasted"].as_str().unwrap()));
        assert_eq!(causes.first().map(|cause| cause.title.as_str()), case["cause"].as_str(), "{case}");
    }
}

#[test]
fn what_any_failure_leaves_in_a_log_changes_no_answer() {
    let others = [
        "UserWarning: resource_tracker: There appear to be 1 leaked semaphore objects to clean up at shutdown",
        "[W CudaIPCTypes.cpp:16] Producer process has been terminated before all shared CUDA tensors released.",
        "[W ProcessGroupNCCL.cpp:1575] destroy_process_group() was not called before program exit, which can leak",
        "torch/distributed/elastic/multiprocessing/api.py:897] Sending process 3361 closing signal SIGTERM",
        "torch/multiprocessing/spawn.py:165] Terminating process 3684 via signal SIGTERM",
        "a non-zero exit code. Per user-direction, the job has been aborted.",
        "Aborted (core dumped)",
        "Process finished with exit code 1",
    ];
    for error in ["CUDA error: invalid argument", "cudaIpcOpenMemHandle: invalid resource handle", "KeyError: 'rate'"] {
        assert!(!titles(error).is_empty());
        for other in others {
            assert_eq!(titles(&format!("{error}\n{other}")), titles(error), "{error}\n{other}");
        }
    }
}

#[test]
fn what_a_healthy_job_prints_changes_no_answer() {
    let start = "| GPU  Name  Persistence-M | MIG M. |\n+ srun --mpi=pmix train\nNCCL version 2.21.5+cuda12.4\n";
    let steps = "step 1: 0.69\n".repeat(5);
    let routine = [
        "node1:40:51 [1] NCCL INFO NET/Plugin: Failed to find ncclNetPlugin_v8 symbol.\n",
        "node1:40:51 [1] NCCL INFO DMA-BUF is available on GPU device 1\n",
        "node1:40:51 [1] NCCL INFO NVLS multicast support is not available on dev 1\n",
        "node1:40:51 [1] NCCL INFO Channel 00/0 : 1[1] -> 0[0] via P2P/CUMEM\n",
    ];
    let routine = routine.concat().repeat(4);
    for error in ["CUDA error: invalid argument", "INFO cuIpcOpenMemHandle failed with 201", "CUDA out of memory"] {
        assert!(!titles(error).is_empty());
        assert_eq!(titles(&format!("{start}{steps}{routine}{error}\n{routine}")), titles(error), "{error}");
    }
}

#[test]
fn a_warning_that_the_job_outlived_is_not_its_error() {
    let steps = "step\n".repeat(50);
    let fork = "RuntimeWarning: os.fork() is incompatible with multithreaded code";
    let notices = [
        fork,
        "INFO model_runner.py:1403] If out-of-memory error occurs during cudagraph capture, consider decreasing",
        "You are attempting to use Flash Attention 2.0 with a model not initialized on GPU.",
        "Some weights of Bert were not initialized from the model checkpoint",
        "|  CUDA OOMs: 0  |  cudaMalloc retries: 0  |",
    ];
    for error in ["CUDA error: invalid resource handle", "Traceback (most recent call last):\nKeyError: 'rate'"] {
        for notice in notices {
            assert_eq!(first(&format!("{notice}\n{steps}{error}")), first(error), "{notice}");
        }
    }
    assert_eq!(first(&format!("{fork}\n{steps}")), first(fork));
    for failure in ["UCX WARN cuIpcCloseMemHandle() failed: invalid device context", "NCCL WARN Duplicate GPU detected"]
    {
        assert_eq!(first(&format!("{failure}\n{steps}CUDA error: unknown error")), first(failure));
    }
}

#[test]
fn a_whole_log_keeps_its_warnings_and_its_frames() {
    let steps = "step\n".repeat(25);
    let error = "CUDA error: invalid argument";
    for (before, after) in [
        ("Warning: expandable_segments is set\n", ""),
        ("  File \"reductions.py\", line 9, in rebuild_cuda_tensor\n", ""),
        ("", "\nNCCL INFO transport/nvls.cc:394 -> 1"),
    ] {
        assert_ne!(first(&format!("{before}{error}{after}")), first(error), "{before}{after}");
        assert_eq!(first(&format!("{before}{steps}{error}{after}")), first(&format!("{before}{error}{after}")));
    }
}

#[test]
fn a_traceback_with_nothing_of_cuda_in_it_is_only_guessed_to_be_the_programs_own() {
    let measured = Measured::built_in();
    let answers = Answers::new(&[], &measured);
    let question = Question::parse("Training on cuda:0\n  File \"app.py\", line 3, in wait\n_queue.Empty");
    assert!(answers.to(&question)[0].title.contains("the error comes from the program"));
    assert!(answers.is_a_guess(&question));
}

/// The manual gives these figures.
#[test]
#[ignore = "slow"]
fn public_reports_get_their_causes_as_often_as_is_stated() {
    let plans = suite();
    let measured = Measured::built_in();
    let answers = Answers::new(&plans, &measured);
    let file: toml::Table = include_str!("../errors.toml").parse().unwrap();
    // For those that were in view and those that were held out: all, first, and among the first three; then
    // those that are not called a guess, and first among them.
    let mut counts = [[0; 5]; 2];
    for case in file["case"].as_array().unwrap() {
        let question = Question::parse(case["pasted"].as_str().unwrap());
        let causes = answers.to(&question);
        let is_settled = !causes.is_empty() && !answers.is_a_guess(&question);
        let right = case["right"].as_array().unwrap();
        let place = causes.iter().position(|cause| right.contains(&cause.title.as_str().into()));
        let own = &mut counts[usize::from(case.get("held_out").is_some())];
        own[0] += 1;
        own[1] += usize::from(place == Some(0));
        own[2] += usize::from(place.is_some_and(|place| place < 3));
        own[3] += usize::from(is_settled);
        own[4] += usize::from(is_settled && place == Some(0));
    }
    assert_eq!(counts, [[671, 535, 608, 269, 255], [54, 25, 29, 10, 9]]);
}
