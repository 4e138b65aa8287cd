//! JUnit XML: a suite for each environment, and a case for each cell.

use std::time::Duration;

use cushare_record::{Cause, Cell, Environment, Run, Verdict, assess, printable};
use quick_junit::{NonSuccessKind, Property, Report, TestCase, TestCaseStatus, TestSuite, XmlString};

use crate::view::Status;
use crate::view::attempts::attempt_lines;
use crate::view::words::mismatch;

/// The run as JUnit XML. Whatever keeps the run from being green is a failure or an error here too.
pub fn junit(run: &Run) -> String {
    junit_against(run, None)
}

/// The same, where cells that `baseline` tested and the run did not are a failure as well.
pub fn junit_against(run: &Run, baseline: Option<&Run>) -> String {
    let mut report = Report::new("cushare");
    report.timestamp = run.started.parse().ok();
    report.set_time(Duration::from_millis(run.duration_ms));
    report.add_test_suites(run.environments.iter().map(|environment| suite(run, environment)));
    // The other causes have their cases already.
    let mut reasons = assess(run, baseline).reasons;
    reasons.retain(|reason| !matches!(reason.cause, Cause::Failures | Cause::Errors | Cause::Unusable));
    let (mismatches, gaps): (Vec<_>, Vec<_>) = reasons.into_iter().partition(|reason| reason.cause.is_mismatch());
    let mut whole = TestSuite::new("run");
    for (name, kind, reasons) in [
        ("the run is complete and tested something", NonSuccessKind::Error, gaps),
        ("no cell was lost, and merged runs agree", NonSuccessKind::Failure, mismatches),
    ] {
        if !reasons.is_empty() {
            let texts: Vec<String> = reasons.into_iter().map(|reason| reason.text).collect();
            let mut status = with_message(TestCaseStatus::non_success(kind), &texts.join("; "));
            status.set_description(xml(&run.notes.join("\n")));
            whole.add_test_case(case("run", name, status));
        }
    }
    if !whole.test_cases.is_empty() {
        report.add_test_suite(whole);
    }
    report.to_string().expect("writing valid UTF-8 to memory cannot fail")
}

fn xml(text: &str) -> XmlString {
    printable(text).into()
}

fn case(class: &str, name: &str, status: TestCaseStatus) -> TestCase {
    let mut case = TestCase::new(xml(name), status);
    case.set_classname(xml(class));
    case
}

fn with_message(mut status: TestCaseStatus, message: &str) -> TestCaseStatus {
    status.set_message(xml(message));
    status
}

fn error(message: &str) -> TestCaseStatus {
    with_message(TestCaseStatus::non_success(NonSuccessKind::Error), message)
}

fn suite(run: &Run, environment: &Environment) -> TestSuite {
    // Many viewers show the class name and nothing else of the suite.
    let name = format!("{}{}", environment.name, if environment.simulated { " (simulated)" } else { "" });
    let mut suite = TestSuite::new(xml(&name));
    let properties = [
        ("simulated", &Some(environment.simulated.to_string())),
        ("bits", &Some(environment.bits.to_string())),
        ("driver", &environment.driver),
        ("kernel_driver", &environment.kernel_driver),
        ("cuda", &environment.cuda),
        ("gpu", &environment.gpu),
        ("node", &environment.node),
        ("settings", &Some(environment.settings().join(", ")).filter(|text| !text.is_empty())),
    ];
    suite.add_properties(properties.iter().filter_map(|(key, value)| Some(Property::new(*key, xml(value.as_ref()?)))));
    if let Some(unusable) = &environment.unusable {
        let reason = &unusable.reason;
        let mut status =
            if unusable.required { error(reason) } else { with_message(TestCaseStatus::skipped(), reason) };
        if let Some(advice) = &unusable.advice {
            status.set_description(xml(advice));
        }
        suite.add_test_case(case(&name, "the driver is usable", status));
    }
    let mut time = Duration::ZERO;
    for cell in run.cells.iter().filter(|cell| cell.environment == environment.name) {
        let mut case = case(&name, &cell.id, status(cell, environment));
        case.set_time(Duration::from_micros(cell.duration_us));
        case.set_system_out(xml(&output(cell)));
        time = time.saturating_add(Duration::from_micros(cell.duration_us));
        suite.add_test_case(case);
    }
    for key in run.pending.iter().filter(|key| key.environment == environment.name) {
        suite.add_test_case(case(&name, &key.id, error("the run ended before this cell had a result")));
    }
    suite.set_time(time);
    suite
}

fn status(cell: &Cell, environment: &Environment) -> TestCaseStatus {
    let mismatches = cell.steps.iter().filter(|step| step.failed()).map(mismatch);
    let mut lines: Vec<String> = cell.reason.iter().cloned().chain(mismatches).collect();
    let message = lines.first().map_or(cell.verdict.name(), String::as_str);
    let mut status = match cell.verdict {
        Verdict::Pass => return TestCaseStatus::success(),
        Verdict::Skip => return with_message(TestCaseStatus::skipped(), message),
        Verdict::Known => with_message(TestCaseStatus::skipped(), &format!("fails as in the baseline: {message}")),
        Verdict::Fail | Verdict::Flaky => with_message(TestCaseStatus::non_success(NonSuccessKind::Failure), message),
        Verdict::Error => error(message),
    };
    if cell.verdict != Verdict::Known {
        status.set_type(cell.verdict.name());
    }
    lines.extend(attempt_lines(cell));
    lines.extend(cell.advice.as_ref().map(|advice| format!("advice: {advice}")));
    lines.push(format!("run it again: {}", cell.command(environment)));
    status.set_description(xml(&lines.join("\n")));
    status
}

fn output(cell: &Cell) -> String {
    let printed = cell.steps.iter().filter_map(|step| Some(format!("\nline {}: {}", step.line, step.output.as_ref()?)));
    let rate = cell.trials.as_ref().zip(cell.rate()).map(|(trials, rate)| format!("; {trials} in {rate}"));
    format!("{}: {}{}", cell.title, Status::support(cell).text, rate.unwrap_or_default()) + &printed.collect::<String>()
}
