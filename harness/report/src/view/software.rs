//! The verdict on a piece of software, in words.

use std::collections::BTreeSet;

use cushare_record::{SoftwareStanding, SoftwareVerdict};

use super::words::{count, some_of};
use super::{Status, Tone};

/// `unaffected in 42 cells`.
pub fn status(verdict: &SoftwareVerdict) -> Status {
    let (name, cells) = (verdict.standing.name(), count(verdict.cells, "cell"));
    let changed =
        verdict.now_fail.iter().chain(&verdict.now_work).chain(&verdict.differ).collect::<BTreeSet<_>>().len();
    match verdict.standing {
        SoftwareStanding::BrokenHere => Status::new(Tone::Bad, name),
        SoftwareStanding::Changed if verdict.accepted.len() == changed => {
            Status::new(Tone::Warn, format!("{name} in {changed} of {cells}, all accepted"))
        }
        SoftwareStanding::Changed => {
            let tone = if verdict.now_fail.is_subset(&verdict.accepted) { Tone::Warn } else { Tone::Bad };
            Status::new(tone, format!("{name} in {changed} of {cells}"))
        }
        SoftwareStanding::NotTested => Status::new(Tone::Quiet, name),
        _ => Status::new(Tone::Good, format!("{name} in {cells}")),
    }
}

/// What is behind the verdict, each with the first cell that shows it.
pub fn details(verdict: &SoftwareVerdict) -> Vec<(String, Option<&str>)> {
    let mut details = Vec::new();
    if let Some((id, why)) = verdict.broken.first_key_value() {
        let more =
            if verdict.broken.len() > 1 { format!(", and {} more", verdict.broken.len() - 1) } else { String::new() };
        details.push((format!("broken: {id} ({why}){more}"), Some(id.as_str())));
    }
    for (words, ids) in
        [("now fails", &verdict.now_fail), ("now works", &verdict.now_work), ("differs", &verdict.differ)]
    {
        details.extend(
            ids.first().map(|first| (format!("{words}: {}", some_of(&Vec::from_iter(ids), 2)), Some(first.as_str()))),
        );
    }
    if let Some((id, why)) = verdict.left_out.first_key_value() {
        let rest = if verdict.left_out.values().all(|other| other == why) { "" } else { ", and other reasons" };
        details.push((format!("left out: {} ({why}{rest})", count(verdict.left_out.len(), "cell")), Some(id.as_str())));
    }
    details
}

/// `3 traced at 2.11.0, 39 read from source`.
pub fn evidence(verdict: &SoftwareVerdict) -> String {
    Vec::from_iter(verdict.evidence.iter().map(|(evidence, cells)| format!("{cells} {evidence}"))).join(", ")
}
