//! The five questions and their answers, and the newer families.

use maud::{Markup, html};

use super::parts::{folded, link, mark, simulated_badge};
use crate::view::Overview;
use crate::view::questions::{Answer, Claim, answers, families};

pub fn section(overview: &Overview) -> Option<Markup> {
    cards(
        overview,
        &answers(overview),
        "Beside each answer are the claims that this run put to the driver, and what became of them.",
        8,
    )
}

pub fn families_section(overview: &Overview) -> Option<Markup> {
    cards(overview, &families(overview), "What this run found beyond the classic driver calls.", 4)
}

fn cards(overview: &Overview, answers: &[Answer], lead: &str, shown: usize) -> Option<Markup> {
    (!answers.is_empty()).then(|| {
        html! {
            p.lead { (lead) }
            div.card {
                @for answer in answers {
                    article.answer {
                        div {
                            h3 { a href={ "#tag=" (answer.tag) } { (answer.question) } }
                            @if let Some(plain) = &answer.plain { p.plain { (plain) } }
                            p { (mark(&answer.summary)) }
                            @if let Some(caveat) = &answer.caveat { p.caveat { (caveat) } }
                        }
                        @let claims = Vec::from_iter(answer.claims.iter().map(|one| claim(overview, one)));
                        div { (folded("claims", &claims, shown)) }
                    }
                }
            }
        }
    })
}

fn claim(overview: &Overview, claim: &Claim) -> Markup {
    html! {
        li class={ "mark " (claim.tone.class()) } {
            span {
                a href=(link(overview, claim.place)) { (claim.title) } " "
                small { (claim.finding) @if claim.simulated { " " (simulated_badge()) } }
            }
        }
    }
}
