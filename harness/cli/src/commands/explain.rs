//! `explain` and `show`, which answer from what is built in.

use std::io::Read;
use std::path::Path;

use cushare_answers::{Answers, Cause, Measurement, Question, suite};
use cushare_record::{CellId, Dependant, Evidence, Footprint, Uses};
use cushare_runner::Project;
use cushare_scenario::{Embedded, Plan, Problem, suggest};
use serde_json::json;

use crate::args::{ExplainArgs, Format};
use crate::exit::{Failure, Status};
use crate::terminal::{self, print_json, say};

/// So many causes after the first are named.
const NEXT: usize = 3;
const LOG_BYTES: u64 = 64 << 20;

/// A mistyped log's name must not be taken for an error's text.
fn is_a_file(path: &Path) -> bool {
    let is_a_log = path.extension().is_some_and(|ending| ["log", "txt", "out", "err"].iter().any(|own| ending == *own));
    path.is_file() || (is_a_log && !path.to_string_lossy().contains(' '))
}

/// The words, or the log that they name.
fn text(words: &[String]) -> Result<String, Failure> {
    let [word] = words else { return Ok(words.join(" ")) };
    let fail = |why: String| Failure::usage(format!("{word}: {why}"));
    let log: Box<dyn Read> = match word.as_str() {
        "-" => Box::new(std::io::stdin()),
        file if is_a_file(Path::new(file)) => {
            Box::new(std::fs::File::open(file).map_err(|error| fail(error.to_string()))?)
        }
        _ => return Ok(word.clone()),
    };
    let mut bytes = Vec::new();
    if log.take(LOG_BYTES + 1).read_to_end(&mut bytes).map_err(|error| fail(error.to_string()))? as u64 > LOG_BYTES {
        return Err(fail(format!("the log is over the limit of {} MiB; give its end", LOG_BYTES >> 20)));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// Loosens a question that nothing fits, and says how.
fn loosen(question: &mut Question, answers: &Answers) -> Option<String> {
    if !question.calls.is_empty() && question.outcome.is_some() {
        question.calls.clear();
        let has_others = !answers.to(question).is_empty();
        return has_others
            .then(|| "No scenario has that call give that result. These are other calls that give it.".into());
    }
    if question.is_pasted() {
        return None;
    }
    let is_no_topic = |word: &mut String| !answers.knows(word) || Footprint::software(word).is_some();
    let dropped = Vec::from_iter(question.words.extract_if(.., is_no_topic));
    (!dropped.is_empty()).then(|| format!("This leaves out the word {}.", dropped.join(" and ")))
}

fn add_software(cause: &mut Cause, plans: &[Plan]) {
    let Some(plan) = plans.iter().find(|plan| cause.cell.as_ref() == Some(&plan.id)) else { return };
    let is_particular = |one: &Dependant| one.is_direct() && one.evidence != Evidence::Common;
    let dependants = Uses::default().dependants(&plan.outline(), &[]).into_iter().filter(is_particular);
    cause.software = dependants.map(|one| one.name).collect();
}

pub fn explain(args: &ExplainArgs, embedded: &Embedded) -> Result<Status, Failure> {
    let is_a_driver = |word: &String| {
        word.parse().is_ok_and(|version| !Measurement::newest_of(&Measurement::built_in(embedded), &version).is_empty())
    };
    if let [from, to] = &args.words[..]
        && is_a_driver(from)
        && is_a_driver(to)
    {
        return Err(Problem::general("those are drivers, and no error")
            .help(format!("use `cushare upgrade {from} {to}`"))
            .into());
    }
    let mut question = Question::parse(&text(&args.words)?);
    let plans = suite(embedded);
    let answers = Answers::new(&plans, &terminal::MEASURED);
    let mut notes = Vec::new();
    let mut causes = answers.to(&question);
    let is_loosened = causes.is_empty();
    if is_loosened {
        notes.extend(question.unknown_calls.iter().map(|name| format!("{name} is not in cushare's call table.")));
        notes.extend(loosen(&mut question, &answers));
        causes = answers.to(&question);
    }
    causes.iter_mut().for_each(|cause| add_software(cause, &plans));
    let is_a_guess = !causes.is_empty() && (is_loosened || answers.is_a_guess(&question));
    notes.extend(is_a_guess.then(|| "This text does not settle the cause, so the first is only a guess.".into()));
    if args.format == Format::Json {
        print_json(&json!({ "notes": notes, "guess": is_a_guess, "gpu": answers.gpu(), "causes": causes }));
    } else {
        notes.iter().for_each(|note| say(note));
        print_causes(&causes, args.all, answers.gpu());
    }
    Ok(if causes.is_empty() { Status::Different } else { Status::AsExpected })
}

fn print_causes(causes: &[Cause], all: bool, gpu: &str) {
    if causes.is_empty() {
        return say("No cause is known for that. `cushare trace` can diagnose your own program.");
    }
    let (in_full, rest) = causes.split_at(if all { causes.len() } else { 1 });
    for (cause, number) in in_full.iter().zip(1..) {
        say(&format!("{number}. {}\n", terminal::cause_lines(cause).join("\n   ")));
    }
    for (cause, number) in rest.iter().take(NEXT).zip(2..) {
        say(&format!("{number}. {} ({})", cause.title, cause.scenario.as_deref().unwrap_or("reported")));
    }
    if !rest.is_empty() {
        say(&format!(
            "\n--all gives all {} in full. `cushare trace` finds the cause in your own program.",
            causes.len()
        ));
    }
    if in_full.iter().any(|cause| !cause.drivers.is_empty()) {
        say(&format!(
            "Measurements are from an {gpu}. `cushare show ID` prints a scenario, and `cushare run ID` tries it here."
        ));
    }
}

pub fn show(id: &str, embedded: Embedded) -> Result<Status, Failure> {
    let bare = CellId(id).scenario();
    let wanted = format!("{}.toml", bare.trim_start_matches("scenarios/").trim_end_matches(".toml"));
    if let Some((_, text)) = embedded.files.iter().find(|(path, _)| *path == wanted) {
        say(text.trim_end());
        return Ok(Status::AsExpected);
    }
    let help = suggest(bare, embedded.files.iter().filter_map(|(path, _)| path.strip_suffix(".toml")));
    match Project::open(None, embedded)?.load(&[id.into()]).as_deref() {
        Ok([first, rest @ ..]) if rest.iter().all(|plan| plan.source.name == first.source.name) => {
            say(first.source.text.trim_end())
        }
        Ok(_) => {
            return Err(Problem::general(format!("`{id}` is several scenarios"))
                .help("`cushare list` gives their ids")
                .into());
        }
        Err(_) => return Err(Problem { help, ..Problem::general(format!("there is no scenario `{id}`")) }.into()),
    }
    Ok(Status::AsExpected)
}
