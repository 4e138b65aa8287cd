//! The causes that the suite knows, and which of them fit a question.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use cushare_cuda::{Call, Code, Operation, Traits};
use cushare_model::rules::TAG_PREFIX;
use cushare_record::{Basis, CellId, Outcome};
use cushare_scenario::Plan;
use itertools::Itertools;

use crate::Cause;
use crate::catalogue::{CATALOGUE, Entry, plain};
use crate::measured::{Measured, Refusal};
use crate::measurement::REDACTED;
use crate::question::{Question, driver_name, words_of};

const NOT_READY: Outcome = Outcome::Code(Code::NOT_READY.0);
/// An entry of the catalogue with less than this fits only the code, so a scenario with the very call comes before it.
const SPECIFIC: u32 = 6;

/// Why a cause is an answer, the best reason first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// The driver's own message was given.
    Message,
    Catalogue,
    Scenario,
    OtherCall,
}

/// How well a scenario fits. No number of shared words makes up for the driver's own message.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    has_the_message: bool,
    points: i32,
}

#[derive(Debug)]
pub struct Answers<'a> {
    /// Each scenario as a whole, and each of its refusals.
    pub(crate) causes: Vec<Cause>,
    measured: &'a Measured,
}

fn scenario_of(plan: &Plan) -> &str {
    CellId(&plan.id).scenario()
}

/// Reports from the field and a remedy make a cause likelier. Sweeps of every call make it less so.
fn weight(plan: &Plan) -> i32 {
    let id = scenario_of(plan);
    let is_a_sweep =
        ["table/", "grid/", "examples/", "workloads/", "width/"].iter().any(|family| id.starts_with(family));
    let is_contrived = id.ends_with("null-arguments") || id.contains("zeroed") || id.contains("last-error");
    let reports = plan.sources.iter().filter(|source| source.contains("/issues/") || source.contains("/pull/")).count();
    (2 * reports.min(2)) as i32 + 3 * i32::from(plan.advice.is_some()) - 6 * i32::from(is_a_sweep || is_contrived)
}

fn words(plan: &Plan) -> BTreeMap<String, i32> {
    let mut words = BTreeMap::new();
    let topics = plan.tags.iter().filter(|tag| !tag.starts_with(TAG_PREFIX));
    let labels = topics.chain(plan.axes.values()).map(|label| (label.as_str(), 3));
    for (text, weight) in [(plan.advice.as_deref().unwrap_or_default(), 1), (&plan.title, 2), (scenario_of(plan), 3)]
        .into_iter()
        .chain(labels)
    {
        words.extend(words_of(text).map(|word| (word, weight)));
    }
    words
}

fn cause(plan: &Plan, refusal: Option<(&'static Call, Outcome, Basis)>, measured: &Measured) -> Cause {
    let scenario = measured.scenarios.get(scenario_of(plan));
    let is_this =
        |seen: &&Refusal| refusal.is_some_and(|(call, outcome, _)| seen.call == call.name && seen.outcome == outcome);
    let seen = scenario.and_then(|scenario| scenario.refusals.iter().find(is_this));
    let drivers =
        if refusal.is_some() { seen.map(|seen| &seen.drivers) } else { scenario.map(|scenario| &scenario.drivers) };
    let drivers = drivers.filter(|drivers| !drivers.is_empty());
    let is_pending = refusal.is_some_and(|(_, outcome, _)| outcome == NOT_READY);
    let wait = || "This is no error: the work has not finished. Ask again, or synchronise.".to_owned();
    Cause {
        scenario: Some(scenario_of(plan).into()),
        cell: Some(plan.id.clone()),
        title: plan.title.clone(),
        remedy: is_pending.then(wait).or(plan.advice.clone()),
        call: refusal.map(|(call, ..)| call),
        outcome: refusal
            .map(|(_, outcome, _)| outcome)
            .or(plan.trials.as_ref().and_then(|trials| trials.results.first().copied())),
        drivers: drivers.into_iter().flatten().cloned().collect(),
        basis: refusal.map_or(plan.basis, |(.., basis)| basis),
        elsewhere: seen.map(|seen| seen.elsewhere.clone()).unwrap_or_default(),
        messages: seen.iter().flat_map(|seen| &seen.logs).cloned().collect(),
        software: Vec::new(),
        rules: plan.rules().map(Into::into).collect(),
        words: words(plan),
        weight: weight(plan) + if drivers.is_some() { 0 } else { -8 } - 6 * i32::from(is_pending),
    }
}

/// The scenario is about something else, so its title would mislead. Its advice is about the refusal.
fn incidental(mut cause: Cause) -> Cause {
    cause.weight -= 3;
    if let Some(advice) = cause.remedy.take() {
        cause.title = advice.trim_end_matches('.').into();
    }
    cause
}

fn of_entry(entry: &Entry, measured: &Measured) -> Cause {
    let scenario = entry.scenario.as_ref().and_then(|id| measured.scenarios.get(id));
    let drivers = Vec::from_iter(scenario.iter().flat_map(|scenario| &scenario.drivers).cloned());
    Cause {
        scenario: entry.scenario.clone(),
        title: entry.title.clone(),
        remedy: entry.remedy.clone().or(scenario.and_then(|scenario| scenario.advice.clone())),
        basis: if drivers.is_empty() { Basis::Reported } else { Basis::Observed },
        drivers,
        ..Cause::default()
    }
}

/// The catalogue as JSON, with the remedy and the drivers of each cause.
pub fn for_the_page() -> serde_json::Value {
    let measured = Measured::built_in();
    let mut catalogue = serde_json::json!(*CATALOGUE);
    for (at, cause) in CATALOGUE.causes.iter().map(|entry| of_entry(entry, &measured)).enumerate() {
        catalogue["causes"][at]["remedy"] = cause.remedy.into();
        catalogue["causes"][at]["drivers"] = cause.drivers.into();
    }
    catalogue
}

impl<'a> Answers<'a> {
    /// `plans` are the built-in suite.
    pub fn new(plans: &[Plan], measured: &'a Measured) -> Self {
        let mut causes = Vec::new();
        let mut known = HashSet::new();
        for plan in plans {
            let mut refusals = Vec::new();
            let has_a_subject = plan.steps.iter().any(|step| step.decides) && plan.rules().next().is_none();
            for step in plan.steps.iter().filter(|step| step.watch.is_none()) {
                let Some(call) = step.invocation().map(|invocation| invocation.call) else { continue };
                for expected in step.possible_expectations() {
                    let mut outcomes = expected.results.clone();
                    // Where anything may happen, or something does only in some trials, what did happen is the answer.
                    if expected.is_any() || plan.trials.is_some() {
                        let seen = measured.scenarios.get(scenario_of(plan)).into_iter().flat_map(|one| &one.refusals);
                        outcomes.extend(seen.filter(|seen| seen.call == call.name).map(|seen| seen.outcome));
                    }
                    let outcomes = outcomes.into_iter().filter(|outcome| !outcome.is_success());
                    let is_incidental = has_a_subject && !step.decides;
                    refusals.extend(outcomes.map(|outcome| (Some((call, outcome, expected.basis)), is_incidental)));
                }
            }
            refusals.sort_by_key(|&(_, is_incidental)| is_incidental);
            for (refusal, is_incidental) in refusals.into_iter().chain([(None, false)]) {
                let key = (scenario_of(plan), &plan.advice, refusal.map(|(call, outcome, _)| (call.name, outcome)));
                if known.insert(key) {
                    let cause = cause(plan, refusal, measured);
                    causes.push(if is_incidental { incidental(cause) } else { cause });
                }
            }
        }
        Self { causes, measured }
    }

    /// The models that they were measured on.
    pub fn gpu(&self) -> &str {
        &self.measured.gpu
    }

    /// What the scenario that measures a rule says as a whole.
    pub fn about(&self, rule: &str) -> Option<&Cause> {
        self.causes.iter().find(|cause| cause.measures(rule) && cause.call.is_none())
    }

    /// What the scenarios show that fits, likeliest first, each with its score.
    fn of_scenarios(&self, question: &Question) -> Vec<(Score, &Cause)> {
        let said = question.text.clone() + &plain(question.log.as_deref().unwrap_or_default());
        let scored = self.causes.iter().filter_map(|cause| Some((score(cause, question, &said)?, cause)));
        let ranked = scored.sorted_by_key(|&(score, _)| Reverse(score));
        ranked.unique_by(|&(_, cause)| (&cause.scenario, &cause.title, &cause.remedy)).collect()
    }

    /// What the scenario of a rule measured for this result, at this call if it has that, or else at any.
    pub fn by_rule(&self, rule: &str, call: Option<&'static Call>, outcome: Outcome) -> Option<&Cause> {
        let at = |calls: Vec<&'static Call>| {
            let question = Question { calls, outcome: Some(outcome), ..Question::default() };
            self.of_scenarios(&question).into_iter().map(|(_, cause)| cause).find(|cause| cause.measures(rule))
        };
        at(Vec::from_iter(call)).or_else(|| at(Vec::new()))
    }

    /// The causes that fit, likeliest first.
    pub fn to(&self, question: &Question) -> Vec<Cause> {
        let is_exact = !question.calls.is_empty() && question.outcome.is_some() && !question.is_pasted();
        let mut of_scenarios = self.of_scenarios(question);
        let mut all = Vec::new();
        for (score, entry) in CATALOGUE.ranked(&question.text) {
            let cause = of_entry(entry, self.measured);
            let Some(at) = of_scenarios.iter().position(|(_, own)| own.scenario == cause.scenario) else {
                all.push((if is_exact && score < SPECIFIC { Fit::OtherCall } else { Fit::Catalogue }, cause));
                continue;
            };
            let (score, own) = of_scenarios.remove(at);
            let fit = if score.has_the_message { Fit::Message } else { Fit::Catalogue };
            all.push((fit, Cause { title: cause.title, remedy: cause.remedy, ..own.clone() }));
        }
        for (score, cause) in of_scenarios {
            all.push((if score.has_the_message { Fit::Message } else { Fit::Scenario }, cause.clone()));
        }
        all.into_iter().sorted_by_key(|&(fit, _)| fit).map(|(_, cause)| cause).collect()
    }

    /// Whether the first cause has little more to speak for it than the others.
    pub fn is_a_guess(&self, question: &Question) -> bool {
        let of_scenarios = self.of_scenarios(question);
        let with_the_message = of_scenarios.iter().filter(|(score, _)| score.has_the_message).count();
        let has_the_words = |cause: &Cause| question.words.iter().all(|word| cause.words.contains_key(word));
        let is_open = match of_scenarios[..] {
            [] => false,
            // Any program's message can have a number, or a word such as "missing".
            [(_, only)] => question.calls.is_empty() && !has_the_words(only),
            _ => true,
        };
        with_the_message != 1 && CATALOGUE.is_unsettled(&question.text).unwrap_or(is_open)
    }

    /// Whether any scenario has this word.
    pub fn knows(&self, word: &str) -> bool {
        self.causes.iter().any(|cause| cause.words.contains_key(word))
    }
}

fn score(cause: &Cause, question: &Question, said: &str) -> Option<Score> {
    let is_the_call = |call: &&Call| cause.call.is_some_and(|own| driver_name(own) == driver_name(call));
    let fits_outcome = |outcome: Outcome| {
        // Vulkan's and OpenGL's numbers are not CUDA's.
        let has_own_codes = cause.call.is_some_and(|call| call.is_verb() && !call.api.has_driver_codes());
        cause.outcome == Some(outcome.without_signal()) && !(has_own_codes && question.calls.is_empty())
    };
    if !(question.calls.is_empty() || question.calls.iter().any(is_the_call))
        || !question.outcome.is_none_or(fits_outcome)
    {
        return None;
    }
    let is_said = |message: &String| {
        let is_telling = plain(message).split_whitespace().count() > 2;
        is_telling && message.split(REDACTED).all(|part| said.contains(plain(part).trim()))
    };
    let has_the_message = cause.messages.iter().any(is_said);
    let weights: Vec<i32> = question.words.iter().filter_map(|word| cause.words.get(word)).copied().collect();
    let is_by_topic = question.calls.is_empty() && question.outcome.is_none() && !has_the_message;
    if is_by_topic && (weights.is_empty() || weights.len() < question.words.len()) {
        return None;
    }
    let shares = cause.call.is_some_and(|call| {
        let passes_a_handle = matches!(call.operation, Operation::Export | Operation::Import);
        !call.is_verb() && (passes_a_handle || call.traits.has(Traits::LEGACY_IPC))
    });
    let bonus = 4 * i32::from(shares) + 3 * i32::from(cause.outcome.is_some());
    Some(Score { has_the_message, points: cause.weight + bonus + 2 * weights.iter().sum::<i32>() })
}
