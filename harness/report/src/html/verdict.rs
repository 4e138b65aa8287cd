//! The top of the page.

use std::collections::BTreeSet;

use cushare_record::Verdict;
use maud::{Markup, html};

use super::parts::{folded, link, mark, simulated_badge};
use crate::view::causes::{Cause, causes};
use crate::view::words::{mismatch, some_of};
use crate::view::{Overview, Status, Tone};

pub fn section(overview: &Overview) -> Markup {
    let (run, headline) = (overview.run, overview.headline());
    let measured = overview.columns.iter().filter(|column| !column.environment.simulated);
    let gpus: BTreeSet<_> = measured.filter_map(|column| column.environment.gpu.as_ref()).collect();
    let facts = [
        some_of(&Vec::from_iter(gpus), 3),
        some_of(&overview.labels, 6),
        run.started.get(..16).map(|time| time.replace('T', " ") + " UTC").unwrap_or_default(),
        if run.duration_ms > 0 { format!("{:.1} s", run.duration_ms as f64 / 1e3) } else { String::new() },
    ];
    let notes: Vec<_> = run.notes.iter().map(|note| html! { li { (note) } }).collect();
    html! {
        section #verdict {
            @if let Some(notice) = overview.simulation_notice() {
                p.notice.simulated { (simulated_badge()) " " (notice) }
            }
            h1 { (mark(&headline)) }
            p.facts { @for fact in facts.iter().filter(|fact| !fact.is_empty()) { span { (fact) } " " } }
            (tallies(overview))
            @if let Some(shard) = &run.partition { p.notice.warn { b { "One shard. " } "This is only " (shard) "." } }
            @for reason in &overview.assessment.reasons { p.notice.warn { b { "Not green: " } (reason) } }
            (failures(overview))
            (folded("notes", &notes, 3))
        }
    }
}

fn tallies(overview: &Overview) -> Markup {
    html! {
        @for (kind, tally) in overview.tallies() {
            @let counts = [
                (tally.pass, "as expected", Tone::Good, "all"),
                (tally.fail, "failed", Tone::Bad, "failed"),
                (tally.flaky, "flaky", Tone::Bad, "failed"),
                (tally.known, "known", Tone::Warn, "failed"),
                (tally.error, "could not be tested", Tone::Warn, "untested"),
                (tally.skip, "skipped", Tone::Quiet, "untested"),
            ];
            p.tally {
                span.kind { (kind) }
                @for (number, words, tone, filter) in counts {
                    @if number > 0 || words == "failed" {
                        a class=(if number > 0 { tone } else { Tone::Quiet }.class()) href={ "#show=" (filter) } {
                            b { (number) } " " (words)
                        }
                    }
                }
            }
        }
    }
}

fn failures(overview: &Overview) -> Markup {
    let cause = |cause: &Cause| {
        let place = cause.places[0];
        html! {
            li {
                (mark(&Status::new(Tone::Bad, cause.line())))
                small {
                    a href=(link(overview, place)) { (place.cell.id) } " on " (overview.labels[place.column])
                    @if let Some(step) = place.cell.steps.iter().find(|step| step.failed()) { ": " (mismatch(step)) }
                }
            }
        }
    };
    folded("failures card", &Vec::from_iter(causes(overview, &[Verdict::Fail, Verdict::Flaky]).iter().map(cause)), 5)
}
