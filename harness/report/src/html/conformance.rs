//! How much of the suite each driver meets, for the authors of another libcuda.

use maud::{Markup, html};

use crate::view::Overview;
use crate::view::causes::{conformance, missing_symbols};
use crate::view::words::count;

const MOST: usize = 20;

pub fn section(overview: &Overview) -> Option<Markup> {
    (!overview.rows.is_empty()).then(|| {
        html! {
            p.lead { "The cells that pass, of all that were selected. A skip counts as not passed, so it cannot raise a score." }
            @for (column, label) in overview.columns.iter().zip(&overview.labels).take(MOST) {
                @let (scores, missing) = (conformance(overview, column), missing_symbols(column));
                details.more {
                    summary { (label) ": " (scores[0].1.text()) @if !missing.is_empty() { ", " (count(missing.len(), "missing symbol")) } }
                    div.card.scores {
                        dl { @for (family, score) in &scores[1..] { div { dt { (family) } dd { (score.text()) } } } }
                        @if !missing.is_empty() { p.codes { "Missing: " @for symbol in missing { code { (symbol) } " " } } }
                    }
                }
            }
        }
    })
}
