//! `diff`.

use std::collections::BTreeSet;
use std::path::Path;

use cushare_record::{Cell, ChangeKind, Diff, Run, STALE, stale_note, tag_matches};
use cushare_runner::{Accepted, read_folded};
use cushare_scenario::{Problem, suggest};

use crate::args::{DiffArgs, Format};
use crate::exit::{Failure, Status};
use crate::terminal::{print, print_json};

/// With no new run, both sides are the old one.
pub fn read_sides(old: &Path, new: Option<&Path>) -> Result<(Run, Run), Failure> {
    let mut old = read_folded(old)?;
    let new = new.map_or_else(|| Ok(old.clone()), read_folded)?;
    old.take_ids_from(&new);
    Ok((old, new))
}

/// Keeps the cells that have any of these tags on either side.
pub fn keep_tags(wanted: &[String], old: &mut Run, new: &mut Run) -> Result<(), Failure> {
    let has = |cell: &Cell, wanted: &String| cell.tags.iter().any(|tag| tag_matches(tag, wanted));
    let cells = || old.cells.iter().chain(&new.cells);
    if let Some(tag) = wanted.iter().find(|tag| !cells().any(|cell| has(cell, tag))) {
        let help = suggest(tag, cells().flat_map(|cell| &cell.tags).map(String::as_str).collect::<BTreeSet<_>>());
        return Err(Problem { help, ..Problem::general(format!("no cell has the tag `{tag}`")) }.into());
    }
    let ids: BTreeSet<String> =
        cells().filter(|cell| wanted.iter().any(|tag| has(cell, tag))).map(|cell| cell.id.clone()).collect();
    for run in [old, new].into_iter().filter(|_| !wanted.is_empty()) {
        run.cells.retain(|cell| ids.contains(&cell.id));
    }
    Ok(())
}

pub fn compare(old: &Run, new: &Run, from: Option<&str>, to: Option<&str>) -> Result<Diff, Failure> {
    cushare_record::diff(old, new, from, to).map_err(|error| Failure::usage(error.to_string()))
}

/// The run's notes have the entries that fit no cell. Only a diff shows those that are no change any more.
fn stale_entries(accepted: &Accepted, new: &Run, diff: &Diff) -> Vec<String> {
    let mut notes = Vec::from_iter(new.notes.iter().filter(|note| note.starts_with(STALE)).cloned());
    for entry in &accepted.entries {
        let is_noted = notes.iter().any(|note| note.starts_with(&stale_note(entry, "")));
        let fails = new.cells.iter().any(|cell| cell.id == entry.cell && cell.steps.iter().any(|step| step.failed()));
        if !is_noted && !fails && diff.changes().all(|change| change.id != entry.cell) {
            notes.push(stale_note(entry, "has not changed"));
        }
    }
    notes
}

pub fn diff(args: &DiffArgs) -> Result<Status, Failure> {
    let mut accepted = args.accepted.as_deref().map(Accepted::read).transpose()?.unwrap_or_default();
    let (mut old, mut new) = read_sides(&args.old, args.new.as_deref())?;
    if args.new.is_none() && (args.from.is_none() || args.to.is_none()) {
        let names: Vec<&str> = old.environments.iter().map(|environment| environment.name.as_str()).take(24).collect();
        return Err(Failure::usage(format!(
            "give a second run, or --from and --to, each one of: {}",
            names.join(", ")
        )));
    }
    keep_tags(&args.tag, &mut old, &mut new)?;
    accepted.entries.retain(|entry| args.tag.is_empty() || new.cells.iter().any(|cell| cell.id == entry.cell));
    accepted.judge(&mut new);
    let mut diff = compare(&old, &new, args.from.as_deref(), args.to.as_deref())?;
    diff.warnings.extend(stale_entries(&accepted, &new, &diff));
    diff.warnings.extend(cushare_record::suspects(&new).iter().take(8).map(ToString::to_string));
    if !args.tag.is_empty() {
        diff.warnings.push(format!("only the cells tagged {} were compared", args.tag.join(" or ")));
    }
    match args.format {
        Format::Text => print(cushare_report::diff_text(&diff, console::colors_enabled()).trim_end()),
        Format::Json => print_json(&diff),
    }

    let named = |kind: &ChangeKind| args.fail_on.iter().any(|name| name == "any" || name == kind.name());
    Ok(match diff.fails(&ChangeKind::ALL.into_iter().filter(named).collect::<Vec<_>>()) {
        true => Status::Different,
        false if diff.compared() == 0 => Status::CouldNotTest,
        false => Status::AsExpected,
    })
}
