//! A comparison, cut down to what a reader needs first.

use std::collections::BTreeMap;

use cushare_record::{Change, ChangeKind, Direction, StepChange};

use super::Tone;
use super::words::count;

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
    let direction = match change.direction() {
        _ if verdicts.is_some() => None,
        Some(Direction::NowFails) => Some("now fails".into()),
        Some(Direction::NowWorks) => Some("now works".into()),
        _ => None,
    };
    let accepted = change.accepted.as_ref().map(|reason| format!("accepted: {reason}"));
    let parts: Vec<String> =
        [direction, verdicts, edited, rates, change.reason.clone(), accepted].into_iter().flatten().collect();
    (!parts.is_empty()).then(|| parts.join("; "))
}

/// `1 regression, 2 changed`, or `no changes`.
pub fn summary<'a>(changes: impl IntoIterator<Item = &'a Change>) -> String {
    let mut counts = BTreeMap::<_, usize>::new();
    let mut accepted = 0;
    for change in changes {
        accepted += usize::from(change.accepted.is_some());
        *counts.entry(change.kind).or_default() += 1;
    }
    let phrase = |(kind, number)| match kind {
        ChangeKind::Regression => count(number, "regression"),
        ChangeKind::Fix => format!("{number} fixed"),
        ChangeKind::Undefined => format!("{number} changed where undefined"),
        _ => format!("{number} {kind}"),
    };
    let accepted = (accepted > 0).then(|| format!("of which {accepted} accepted"));
    if counts.is_empty() {
        "no changes".into()
    } else {
        counts.into_iter().map(phrase).chain(accepted).collect::<Vec<_>>().join(", ")
    }
}

pub fn tone(kind: ChangeKind) -> Tone {
    match kind {
        ChangeKind::Regression => Tone::Bad,
        ChangeKind::Changed | ChangeKind::Lost => Tone::Warn,
        ChangeKind::Fix => Tone::Good,
        ChangeKind::Undefined | ChangeKind::New | ChangeKind::Edited => Tone::Quiet,
    }
}

/// `PyTorch (traced at 2.11.0), UCX (read from source)`.
pub fn affected(change: &Change) -> Option<String> {
    change.dependants.iter().map(ToString::to_string).reduce(|all, next| format!("{all}, {next}"))
}
