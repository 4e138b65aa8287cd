//! Small pieces of English.

use cushare_record::{Step, printable};

/// `1 cell`, `2 cells`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `a, b, c and 4 more`.
pub fn some_of(items: &[impl AsRef<str>], most: usize) -> String {
    let shown = items.iter().take(most).map(AsRef::as_ref).collect::<Vec<_>>().join(", ");
    if items.len() > most { format!("{shown} and {} more", items.len() - most) } else { shown }
}

/// Untrusted text as a single line, so that it cannot pass for a line of the report's own.
pub fn one_line(text: &str) -> String {
    printable(text.trim()).replace(['\n', '\t'], " ")
}

/// `peer: cuMemcpyDtoH(ptr = view)`.
pub fn call(actor: &str, action: &str, args: &str) -> String {
    if actor.is_empty() { format!("{action}({args})") } else { format!("{actor}: {action}({args})") }
}

/// `line 23, peer: cuMemcpyDtoH(ptr = view): expected …, got …`.
pub fn mismatch(step: &Step) -> String {
    let call = call(&step.actor, &step.action, &step.args);
    let said = step.log.as_deref().map(|log| format!(" (the driver says: {})", one_line(log))).unwrap_or_default();
    format!("line {}, {call}: expected {}, got {}{said}", step.line, step.expected_text(), step.actual_text())
}
