//! Changes to the text of one step.

use std::ops::Range;

use cushare_cuda::Api;
use toml_edit::Value;

use crate::node::{Data, Node};
use crate::syntax::{self, Rule};

/// Text to put in place of a span.
pub type Edit = (Range<usize>, String);

pub fn apply(text: &str, mut edits: Vec<Edit>) -> String {
    let mut text = text.to_owned();
    edits.sort_by_key(|(span, _)| std::cmp::Reverse(span.start));
    for (span, new) in edits {
        text.replace_range(span, &new);
    }
    text
}

/// The step whose text starts here.
pub fn step_at(node: &Node, start: usize) -> Option<&Node> {
    let is_a_step = ["call", "do", "use", "check"].iter().any(|key| node.get(key).is_some());
    match &node.data {
        Data::Table(_) if is_a_step && node.site.span.start == start => Some(node),
        Data::Table(entries) => entries.iter().find_map(|entry| step_at(&entry.value, start)),
        Data::List(items) => items.iter().find_map(|item| step_at(item, start)),
        _ => None,
    }
}

/// A rule as an inline table. In a scenario that has another basis, it says that it was observed.
fn rule_text(rule: &Rule, api: Api, says_observed: bool) -> String {
    let mut table = syntax::rule_table(rule, api);
    if let (Value::InlineTable(table), true) = (&mut table, says_observed) {
        table.insert("basis", "observed".into());
    }
    table.to_string()
}

fn indent(step: &Node) -> String {
    let line = step.site.source.text[..step.site.span.start].rsplit('\n').next().unwrap_or_default();
    line.chars().take_while(|letter| letter.is_whitespace()).collect()
}

fn list(step: &Node, items: &[String]) -> String {
    let indent = indent(step);
    format!("[{}\n{indent}]", items.iter().map(|item| format!("\n{indent}  {item},")).collect::<String>())
}

/// Gives a step this `expect`. `None` if it has one under a heading of its own.
pub fn set(step: &Node, value: &str) -> Option<Edit> {
    if let Some(expect) = step.get("expect") {
        let is_inline = step.site.source.text[..expect.site.span.start].trim_end().ends_with('=');
        return is_inline.then(|| (expect.site.span.clone(), value.into()));
    }
    let end = step.table().ok()?.iter().map(|entry| entry.value.site.span.end).max()?;
    if step.site.text().starts_with('{') {
        return Some((end..end, format!(", expect = {value}")));
    }
    let line_end = end + step.site.source.text[end..].split('\n').next()?.len();
    Some((line_end..line_end, format!("\n{}expect = {value}", indent(step))))
}

pub fn replace(step: &Node, rules: &[Rule], api: Api, says_observed: bool) -> Option<Vec<Edit>> {
    let texts: Vec<String> = rules.iter().map(|rule| rule_text(rule, api, says_observed)).collect();
    let value = match &texts[..] {
        [] => "\"SUCCESS\"".into(),
        [_] if !says_observed => syntax::expectation(rules, api, 0)?.to_string(),
        [only] => only.clone(),
        _ => list(step, &texts),
    };
    Some(vec![set(step, &value)?])
}

/// Puts rules before those that the step has, or in the place of one with the same condition.
pub fn prepend(step: &Node, rules: &[Rule], api: Api, says_observed: bool) -> Option<Vec<Edit>> {
    let mut texts: Vec<String> = rules.iter().map(|rule| rule_text(rule, api, says_observed)).collect();
    let Some(expect) = step.get("expect") else { return Some(vec![set(step, &list(step, &texts))?]) };
    let start = set(step, "")?.0.start;
    let has_rules = expect.items().iter().any(|item| item.table().is_ok());
    if !has_rules || !matches!(expect.data, Data::List(_)) {
        texts.push(if has_rules {
            expect.site.text().into()
        } else {
            format!("{{ result = {} }}", expect.site.text())
        });
        return Some(vec![set(step, &list(step, &texts))?]);
    }
    let mut edits = Vec::new();
    for item in expect.items() {
        let Some(when) = item.get("when") else { continue };
        if let Some(at) = texts.iter().position(|text| text.starts_with(&format!("{{ when = {},", when.site.text()))) {
            edits.push((item.site.span.clone(), texts.remove(at)));
        }
    }
    let first = &expect.items()[0];
    let is_on_own_line = step.site.source.text[start..first.site.span.start].contains('\n');
    let opening = &step.site.source.text[start..first.site.span.start];
    // After any comment on the opening line, and before any that belongs to the first rule.
    let at = start + opening.find('\n').unwrap_or(1);
    let added = texts
        .iter()
        .map(|text| if is_on_own_line { format!("\n{}{text},", indent(first)) } else { format!("{text}, ") });
    edits.push((at..at, added.collect()));
    Some(edits)
}
