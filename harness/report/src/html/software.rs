//! The verdict on each piece of software.

use maud::{Markup, html};

use super::parts::{link, mark, tag_link};
use crate::view::{Overview, software};

pub fn section(overview: &Overview) -> Option<Markup> {
    let verdicts = &overview.diff.verdicts;
    verdicts.iter().any(|verdict| verdict.cells + verdict.left_out.len() + verdict.broken.len() > 0).then(|| {
        html! {
            p.lead { "Each verdict covers the sharing that the software is known to rely on, and nothing else that it does." }
            ul.card.software {
                @for verdict in verdicts {
                    li {
                        a.title href=(tag_link(&verdict.name)) { (verdict.name) }
                        div {
                            b { (mark(&software::status(verdict))) } " " small { (software::evidence(verdict)) }
                            @for (text, id) in software::details(verdict) {
                                @let place = id.and_then(|id| overview.worst_place(id));
                                p { a href=[place.map(|place| link(overview, place))] { (text) } }
                            }
                        }
                    }
                }
            }
        }
    })
}
