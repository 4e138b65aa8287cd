//! The mechanism by boundary grid.

use maud::{Markup, html};

use super::parts::{link, mark, simulated_badge};
use crate::view::Overview;
use crate::view::grid::{Grid, grids};
use crate::view::words::some_of;

pub fn section(overview: &Overview) -> Option<Markup> {
    let grids = grids(overview);
    let (first, rest) = grids.split_first()?;
    Some(html! {
        p.lead {
            "Whether memory that one side allocates can be used across each boundary. "
            "A refusal shows the driver's code. Open a square for its calls."
        }
        (table(overview, first))
        @for grid in rest { details.more { summary { (grid.title()) } (table(overview, grid)) } }
    })
}

fn table(overview: &Overview, grid: &Grid) -> Markup {
    let labels = |columns: &[usize], most| {
        some_of(&columns.iter().map(|&column| &overview.labels[column]).collect::<Vec<_>>(), most)
    };
    html! {
        div.card {
            header.simulated[grid.simulated] {
                h3 { (grid.title()) @if grid.simulated { " " (simulated_badge()) } }
                p { (labels(&grid.columns, 6)) }
            }
            table.grid {
                thead {
                    tr { td {} @for (name, hint) in &grid.boundaries { th scope="col" { (name) small { (hint) } } } }
                }
                tbody {
                    @for &(mechanism, hint) in &grid.mechanisms {
                        tr {
                            th scope="row" { (mechanism) small { (hint) } }
                            @for &(boundary, _) in &grid.boundaries {
                                @let entries = grid.square(mechanism, boundary);
                                td data-boundary=(boundary) {
                                    @for entry in &entries {
                                        a class={ "square " (entry.status.tone.class()) }
                                            href=[entry.place.map(|place| link(overview, place))] {
                                            (mark(&entry.status))
                                            @if entries.len() > 1 { small { (labels(&entry.columns, 3)) } }
                                        }
                                    }
                                }
                            }
                        }
                    }
                }
            }
            p.codes { @for refusal in grid.refusals() { code { (refusal) } } }
        }
    }
}
