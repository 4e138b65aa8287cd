//! What someone asks: calls, a result and other words, in any order, or a message as it was pasted.

use cushare_cuda::os::find_errno;
use cushare_cuda::table::stem;
use cushare_cuda::{Api, Call, table};
use cushare_record::Outcome;

use crate::catalogue::{CATALOGUE, plain};
use crate::log;

/// Words that say nothing about which scenario is meant.
const FILLERS: [&str; 18] = [
    "a", "an", "the", "in", "of", "on", "to", "with", "and", "or", "is", "why", "cuda", "error", "fail", "failed",
    "doe", "not",
];

/// A text with more words than this was pasted, and is no list of topics.
const MOST_TOPICS: usize = 5;

#[derive(Debug, Clone, Default)]
pub struct Question {
    /// Any of them will do.
    pub calls: Vec<&'static Call>,
    pub outcome: Option<Outcome>,
    pub words: Vec<String>,
    /// Names that look like calls, and are not in the call table.
    pub unknown_calls: Vec<String>,
    /// What the driver logged.
    pub log: Option<String>,
    /// All of it, as plain words.
    pub(crate) text: String,
}

/// What a call of the runtime's has in common with the driver's call that does its work.
pub fn driver_name(call: &Call) -> &'static str {
    stem(call.name).unwrap_or(call.name)
}

/// In lower case, and without the `s` of a plural.
pub fn words_of(text: &str) -> impl Iterator<Item = String> {
    let words =
        text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase);
    words.map(|word| match word.as_str() {
        "processes" => "process".into(),
        "docker" | "kubernetes" | "k8s" | "pod" | "pods" => "container".into(),
        "torch" => "pytorch".into(),
        plural if plural.len() > 3 && plural.ends_with('s') && !plural.ends_with("ss") => {
            plural[..plural.len() - 1].into()
        }
        _ => word,
    })
}

fn call_named(word: &str) -> Option<&'static Call> {
    let is_named = |call: &&Call| call.name.eq_ignore_ascii_case(word) && (!call.is_verb() || word.contains('_'));
    table::all()
        .find(is_named)
        .or_else(|| table::all().find(|call| Some(driver_name(call)) == stem(word) && !call.is_verb()))
}

fn outcome_named(word: &str) -> Option<Outcome> {
    let is_a_name =
        word.contains('_') || word.to_lowercase().starts_with("cudaerror") || word[1..].contains(char::is_uppercase);
    let code =
        [Api::Driver, Api::Runtime].iter().find_map(|api| api.find_code(word)).filter(|&code| code != 0 && is_a_name);
    let errno = find_errno(word).map(Outcome::Errno);
    match word.to_lowercase().as_str() {
        "crash" | "crashes" | "segfault" | "segmentation" | "sigsegv" | "sigfpe" => Some(Outcome::Crash(0)),
        "hang" | "hangs" | "deadlock" => Some(Outcome::Hang),
        "missing" => Some(Outcome::Missing),
        _ => code.map(Outcome::Code).or(errno),
    }
}

impl Question {
    pub fn of_failure(call: &'static Call, outcome: Outcome, log: Option<&str>) -> Self {
        let text = plain(&format!("{} {}", call.name, outcome.describe(call.api)));
        Self { calls: vec![call], outcome: Some(outcome), log: log.map(Into::into), text, ..Self::default() }
    }

    pub fn is_pasted(&self) -> bool {
        self.words.len() > MOST_TOPICS
    }

    pub fn parse(text: &str) -> Self {
        let text = log::excerpt(text);
        let mut question = Self { text: CATALOGUE.read(&text), ..Self::default() };
        let possible_codes = CATALOGUE.numbers.in_text(&question.text);
        let mut numbers = Vec::new();
        let is_apart = |letter: char| !letter.is_ascii_alphanumeric() && letter != '_';
        for word in text.split(is_apart).filter(|word| !word.is_empty()) {
            if let Some(call) = call_named(word) {
                question.calls.push(call);
            } else if let Some(outcome) = outcome_named(word) {
                question.outcome.get_or_insert(outcome);
            } else if let Ok(number) = word.parse::<u32>() {
                numbers.extend(possible_codes.iter().any(|own| own.digits == word).then_some(number));
            } else if stem(word).is_some() {
                question.unknown_calls.push(word.into());
            } else {
                question.words.extend(words_of(word).filter(|word| !FILLERS.contains(&word.as_str())));
            }
        }
        if let Some((code, message)) = CATALOGUE.named_code(&question.text) {
            // A verb fails with the system's error of the same words.
            let is_refused_by_the_system = code == 800 && question.calls.iter().any(|call| call.is_verb());
            question.outcome = question.outcome.or(if is_refused_by_the_system {
                outcome_named("EPERM")
            } else {
                Some(Outcome::Code(code))
            });
            question.words.retain(|word| !words_of(message).any(|own| own == *word));
        }
        // In `pid 1` or `32 bit` a number is a word, and in a pasted message it may be a line's.
        let is_a_word = question.calls.is_empty()
            && question.words.iter().any(|word| ["pid", "bit", "driver"].contains(&word.as_str()));
        let is_a_code = |&&number: &&u32| [Api::Driver, Api::Runtime].iter().any(|api| api.code_name(number).is_some());
        let alone = if question.words.is_empty() { numbers.last() } else { None };
        let anywhere = if question.is_pasted() { None } else { numbers.iter().find(is_a_code) };
        match CATALOGUE.code(&question.text).or(anywhere.or(alone).copied()) {
            Some(code) if !is_a_word => question.outcome = question.outcome.or(Some(Outcome::Code(code))),
            _ => question.words.extend(numbers.iter().map(u32::to_string)),
        }
        question
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("cudaIpcOpenMemHandle 201", &["IpcOpenMemHandle"], Some(201))]
    #[case("CUDA_ERROR_INVALID_CONTEXT cuIpcOpenMemHandle_v2", &["IpcOpenMemHandle"], Some(201))]
    #[case("RuntimeError: CUDA error: invalid device\n context", &[], Some(201))]
    #[case("custom_all_reduce.cuh:400 'invalid argument' in cudaMalloc(&p, 2)", &["MemAlloc"], Some(1))]
    #[case("cudaErrorMapBufferObjectFailed", &[], Some(205))]
    #[case("operation not permitted when stream is capturing", &[], Some(900))]
    #[case("cudaIpcOpenMemHandle failed with 201 on rank 1", &["IpcOpenMemHandle"], Some(201))]
    #[case("cudaIpcOpenMemHandle fails with 2 GPUs", &["IpcOpenMemHandle"], None)]
    #[case("the other process reads old data from the buffer while current = 1", &[], None)]
    #[case("Process finished with exit code 1", &[], None)]
    #[case("exit status 2", &[], None)]
    #[case("exit status 3", &[], None)]
    #[case("HTTP Error 401: Unauthorized", &[], None)]
    #[case("OSError: [Errno 22] Invalid argument", &[], None)]
    #[case("Process finished with exit code 201", &[], None)]
    #[case("worker exited with code 1", &[], None)]
    #[case("returncode=2", &[], None)]
    #[case("HTTP 500", &[], None)]
    #[case("make: *** [Makefile:2: all] Error 2", &[], None)]
    #[case("collect2: error: ld returned 1 exit status", &[], None)]
    #[case("NCCL version 2.21.5+cuda12.4", &[], None)]
    #[case("NCCL INFO comm 0x5a rank 1 nranks 2 cudaDev 1 nvmlDev 1", &[], None)]
    #[case("the second worker stops in cudaSetDevice(1) for good", &["SetDevice"], None)]
    #[case("worker exited with CUDA error 700", &[], Some(700))]
    #[case("exit code 1 after cuMemCreate returned 2 in the worker", &["MemCreate"], Some(2))]
    #[case("cudaIpcGetMemHandle 1", &["IpcGetMemHandle"], Some(1))]
    #[case("error 1", &[], Some(1))]
    #[case("ipc containers", &[], None)]
    #[case("both pid 1", &[], None)]
    fn a_question_is_read_as_people_write_it(#[case] text: &str, #[case] calls: &[&str], #[case] code: Option<u32>) {
        let question = Question::parse(text);
        assert_eq!(Vec::from_iter(question.calls.iter().map(|call| driver_name(call))), calls);
        assert_eq!(question.outcome, code.map(Outcome::Code));
    }
}
