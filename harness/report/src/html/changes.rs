//! What changed, step by step.

use cushare_record::{Change, ChangeKind, Comparison};
use maud::{Markup, html};

use super::parts::{folded, link};
use crate::view::words::{call, count, some_of};
use crate::view::{Overview, Place, changes};

/// The table's filter has the rest.
const MOST: usize = 100;

pub fn section(overview: &Overview) -> Option<Markup> {
    let diff = &overview.diff;
    let shown: Vec<_> = diff.comparisons.iter().filter(|one| one.compared > 0 || !one.changes.is_empty()).collect();
    (overview.has_baseline || !shown.is_empty()).then(|| {
        html! {
            @for warning in &diff.warnings { p.notice.warn { b { "Warning: " } (warning) } }
            @if !diff.software.is_empty() {
                p.lead { "Software that depends on what changed: " (software(&diff.software)) }
            }
            @for one in shown { (comparison(overview, one)) }
        }
    })
}

fn software(names: &[&str]) -> Markup {
    html! { @for name in names { a.tag href={ "#show=changed&tag=" (name.to_lowercase()) } { (name) } " " } }
}

fn badge(kind: ChangeKind) -> Markup {
    html! { span class={ "badge " (changes::tone(kind).class()) } { (kind) } }
}

fn comparison(overview: &Overview, comparison: &Comparison) -> Markup {
    let (old, new) = overview.sides(comparison);
    let column = comparison.new.as_ref().and_then(|new| overview.column_of(new));
    let place = |id: &str| Some(Place { column: column?, cell: overview.columns[column?].cells.get(id)? });
    let singles: Vec<_> = changes::singles(comparison).collect();
    let items = singles.iter().take(MOST).map(|one| change(one, place(&one.id).map(|place| link(overview, place))));
    let simulated = [&comparison.old, &comparison.new].into_iter().flatten().any(|side| side.simulated);
    let batches = changes::batches(comparison);
    let batches = batches.iter().map(|batch| {
        html! { li { (badge(batch.kind)) div { (batch.text()) small { code { (some_of(&batch.ids, 4)) } } } } }
    });
    html! {
        article.card.comparison {
            header.simulated[simulated] {
                h3 { (old) span.to { " → " } (new) }
                p {
                    b { (changes::summary(&comparison.changes)) } "; " (count(comparison.compared, "cell")) " compared"
                }
            }
            (folded("changes", &items.collect::<Vec<_>>(), 4))
            @if singles.len() > MOST {
                p.rest { a href="#show=changed" { (count(singles.len() - MOST, "more change")) } }
            }
            (folded("changes", &batches.collect::<Vec<_>>(), 4))
        }
    }
}

fn change(change: &Change, link: Option<String>) -> Markup {
    let (steps, rest) = changes::leading_steps(change);
    html! {
        li {
            (badge(change.kind))
            div {
                a.title href=[link] { (if change.title.is_empty() { &change.id } else { &change.title }) }
                " " (software(&change.software))
                small { code { (change.id) } @if let Some(remark) = changes::remark(change) { " · " (remark) } }
                @for step in steps {
                    div.delta {
                        code.call { (call(&step.actor, &step.action, &step.args)) }
                        dl {
                            @if let Some(old) = step.old { dt { "was" } dd { (old) } }
                            dt { "now" } dd { b { (step.new) } }
                            @if step.failed { dt { "expected" } dd { (step.expected_text()) } }
                        }
                    }
                }
                @if let Some(rest) = rest { small { (rest) } }
            }
        }
    }
}
