//! The five questions and their answers.

use maud::{Markup, html};

use super::parts::{folded, link, mark, simulated_badge};
use crate::view::Overview;
use crate::view::questions::{Claim, answers};

pub fn section(overview: &Overview) -> Option<Markup> {
    let answers = answers(overview);
    (!answers.is_empty()).then(|| {
        html! {
            p.lead { "Each answer is the claims that this run put to the driver, and what became of them." }
            div.card {
                @for answer in &answers {
                    article.answer {
                        div {
                            h3 { a href={ "#tag=" (answer.tag) } { (answer.question) } }
                            p { (mark(&answer.summary)) }
                            @if let Some(caveat) = &answer.caveat { p.caveat { (caveat) } }
                        }
                        @let claims = Vec::from_iter(answer.claims.iter().map(|one| claim(overview, one)));
                        div { (folded("claims", &claims, 8)) }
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
