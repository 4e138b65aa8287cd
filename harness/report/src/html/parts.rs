//! Markup that several sections use.

use maud::{Markup, html};

use crate::view::{Overview, Place, Status};

/// The address of a cell within the page.
pub fn link(overview: &Overview, place: Place) -> String {
    let environment = &overview.columns[place.column].environment.name;
    let mut query = form_urlencoded::Serializer::new(String::new());
    // A fragment may hold these as they are, which keeps the address readable.
    let query = query.append_pair("cell", &place.cell.id).append_pair("env", environment).finish();
    format!("#{}", query.replace("%2F", "/").replace("%40", "@"))
}

/// The address of the cells that a tag, or a piece of software, has.
pub fn tag_link(name: &str) -> String {
    format!("#{}", form_urlencoded::Serializer::new(String::new()).append_pair("tag", name).finish())
}

pub fn mark(status: &Status) -> Markup {
    html! { span class={ "mark " (status.tone.class()) } { (status.text) } }
}

pub fn simulated_badge() -> Markup {
    html! { span.badge.simulated { "simulated" } }
}

/// The first `most` items, and the rest one click away.
pub fn folded(class: &str, items: &[Markup], most: usize) -> Markup {
    let (first, rest) = items.split_at(if items.len() > most + 1 { most } else { items.len() });
    html! {
        @if !first.is_empty() { ul class=(class) { @for item in first { (item) } } }
        @if !rest.is_empty() {
            details.more {
                summary { (rest.len()) " more" }
                ul class=(class) { @for item in rest { (item) } }
            }
        }
    }
}
