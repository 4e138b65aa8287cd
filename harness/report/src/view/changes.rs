//! A comparison, cut down to what a reader needs first.

use std::collections::BTreeMap;

use cushare_record::{Change, ChangeKind, Comparison, StepChange};

use super::Tone;
use super::words::count;

/// Cells that were lost, added or edited for the same reason. There can be hundreds, so they share a line.
pub struct Batch<'a> {
    pub kind: ChangeKind,
    pub reason: Option<&'a str>,
    pub ids: Vec<&'a str>,
}

impl Batch<'_> {
    /// `3 cells (skipped: needs two GPUs)`.
    pub fn text(&self) -> String {
        count(self.ids.len(), "cell") + &self.reason.map(|reason| format!(" ({reason})")).unwrap_or_default()
    }
}

fn is_told_singly(change: &Change) -> bool {
    change.kind.is_behaviour() || change.steps.iter().any(|step| step.failed)
}

/// The changes that are told step by step.
pub fn singles(comparison: &Comparison) -> impl Iterator<Item = &Change> {
    comparison.changes.iter().filter(|change| is_told_singly(change))
}

/// All the other changes.
pub fn batches(comparison: &Comparison) -> Vec<Batch<'_>> {
    let mut batches = BTreeMap::<_, Vec<_>>::new();
    for change in comparison.changes.iter().filter(|change| !is_told_singly(change)) {
        batches.entry((change.kind, change.reason.as_deref())).or_default().push(change.id.as_str());
    }
    batches.into_iter().map(|((kind, reason), ids)| Batch { kind, reason, ids }).collect()
}

/// The steps worth showing, and a remark on the rest.
pub fn leading_steps(change: &Change) -> (Vec<&StepChange>, Option<String>) {
    let mut shown: Vec<_> = change.steps.iter().filter(|step| !step.is_consequence()).take(3).collect();
    if shown.is_empty() {
        shown.extend(change.steps.first());
    }
    let rest = change.steps.len() - shown.len();
    (shown, (rest > 0).then(|| format!("and a difference in {}", count(rest, "other step"))))
}

/// `pass → fail; the scenario was edited`, where there is something to say.
pub fn remark(change: &Change) -> Option<String> {
    let verdicts = match (change.old, change.new) {
        (Some(old), Some(new)) if old != new => Some(format!("{} → {}", old.name(), new.name())),
        (None, Some(new)) => Some(new.name().into()),
        _ => None,
    };
    let edited = change.edited.then(|| "the scenario was edited".into());
    let rates = change.rates.map(|[old, new]| format!("from {old} to {new} (p = {:.1e})", old.p_value(new)));
    let parts: Vec<String> = [verdicts, edited, rates, change.reason.clone()].into_iter().flatten().collect();
    (!parts.is_empty()).then(|| parts.join("; "))
}

/// `1 regression, 2 changed`, or `no changes`.
pub fn summary<'a>(changes: impl IntoIterator<Item = &'a Change>) -> String {
    let mut counts = BTreeMap::<_, usize>::new();
    for change in changes {
        *counts.entry(change.kind).or_default() += 1;
    }
    let phrase = |(kind, number)| match kind {
        ChangeKind::Regression => count(number, "regression"),
        ChangeKind::Fix => format!("{number} fixed"),
        ChangeKind::Undefined => format!("{number} changed where undefined"),
        _ => format!("{number} {kind}"),
    };
    if counts.is_empty() { "no changes".into() } else { counts.into_iter().map(phrase).collect::<Vec<_>>().join(", ") }
}

pub fn tone(kind: ChangeKind) -> Tone {
    match kind {
        ChangeKind::Regression => Tone::Bad,
        ChangeKind::Changed | ChangeKind::Lost => Tone::Warn,
        ChangeKind::Fix => Tone::Good,
        ChangeKind::Undefined | ChangeKind::New | ChangeKind::Edited => Tone::Quiet,
    }
}
