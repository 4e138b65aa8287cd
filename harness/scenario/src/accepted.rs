//! The accepted file: changes that someone has reviewed.

use std::sync::Arc;

use cushare_record::{AcceptedChange, Danger, Reach};
use toml_edit::{Array, InlineTable, Value};

use crate::node::{self, Node};
use crate::problem::Problems;
use crate::{Problem, Source, actors};

const KEYS: [&str; 6] = ["cell", "outcome", "where", "reason", "expires", "allow"];
const WHERE_KEYS: [&str; 5] = ["driver", "gpu", "node", "bits", "simulated"];

/// Whether a text is a day such as `2027-01-31`.
pub fn is_a_day(text: &str) -> bool {
    text.len() == 10 && humantime::parse_rfc3339(&format!("{text}T00:00:00Z")).is_ok()
}

fn day(node: &Node) -> Result<String, Problem> {
    node.scalar().ok().filter(|text| is_a_day(text)).ok_or_else(|| node.wrong("a day, such as 2027-01-31"))
}

fn words(node: &Node) -> Result<String, Problem> {
    node.scalar().and_then(|text| if text.trim().is_empty() { Err(node.wrong("some words")) } else { Ok(text) })
}

/// An empty list would apply everywhere, which no one who writes it means.
fn some(node: &Node) -> Result<Vec<String>, Problem> {
    node.scalars().and_then(|list| if list.is_empty() { Err(node.wrong("at least one value")) } else { Ok(list) })
}

fn drivers(node: &Node) -> Result<Vec<String>, Problem> {
    let list = some(node)?;
    let are_versions = list.iter().all(|text| text.parse::<cushare_cuda::Version>().is_ok());
    if are_versions { Ok(list) } else { Err(node.wrong("a version, such as \"595.45.04\" or \"595\"")) }
}

fn reach(node: &Node, problems: &mut Problems) -> Reach {
    let mut reach = Reach::default();
    node.allow(&WHERE_KEYS, problems);
    reach.drivers = node.read("driver", problems, drivers).unwrap_or_default();
    reach.gpus = node.read("gpu", problems, some).unwrap_or_default();
    reach.nodes = node.read("node", problems, some).unwrap_or_default();
    reach.bits = node.read("bits", problems, actors::bits);
    reach.simulated = node.read("simulated", problems, Node::boolean).unwrap_or(false);
    reach
}

fn entry(node: &Node, problems: &mut Problems) -> AcceptedChange {
    node.allow(&KEYS, problems);
    for key in KEYS[..4].iter().filter(|key| node.get(key).is_none()) {
        problems.add(
            Problem::at(&node.site, format!("an entry needs `{key}`")).help("`cushare accept` writes whole entries"),
        );
    }
    let dangers =
        |node: &Node| node.items().iter().map(|item| item.choice("danger", &Danger::ALL, Danger::name)).collect();
    let mut entry = AcceptedChange::default();
    entry.line = node.site.line();
    entry.cell = node.read("cell", problems, words).unwrap_or_default();
    entry.outcome = node.read("outcome", problems, some).unwrap_or_default();
    entry.reason = node.read("reason", problems, words).unwrap_or_default();
    entry.expires = node.read("expires", problems, day);
    entry.allows = node.read("allow", problems, dangers).unwrap_or_default();
    entry.reach = node.get("where").map(|node| reach(node, problems)).unwrap_or_default();
    entry
}

pub fn parse(source: &Arc<Source>) -> Result<Vec<AcceptedChange>, Vec<Problem>> {
    let (mut problems, mut entries) = (Problems::default(), Vec::new());
    if let Some(root) = node::parse(source, &mut problems) {
        root.allow(&["accept"], &mut problems);
        entries.extend(root.get("accept").into_iter().flat_map(Node::items).map(|node| entry(node, &mut problems)));
    }
    problems.finish(entries)
}

fn one_or_many(texts: &[String]) -> Value {
    if let [only] = texts { only.into() } else { Array::from_iter(texts).into() }
}

/// As it is added to a file.
pub fn text(entry: &AcceptedChange) -> String {
    let Reach { drivers, gpus, nodes, bits, simulated, .. } = &entry.reach;
    let mut reach = InlineTable::new();
    reach.extend(
        [("driver", drivers), ("gpu", gpus), ("node", nodes)]
            .into_iter()
            .filter(|(_, list)| !list.is_empty())
            .map(|(key, list)| (key, one_or_many(list))),
    );
    reach.extend(bits.map(|bits| ("bits", i64::from(bits))));
    reach.extend(simulated.then_some(("simulated", true)));
    let outcome = match &entry.outcome[..] {
        [only] => Value::from(only).to_string(),
        lines => format!("[\n{}]", String::from_iter(lines.iter().map(|line| format!("  {},\n", Value::from(line))))),
    };
    let mut lines =
        vec!["[[accept]]".into(), format!("cell = {}", Value::from(&entry.cell)), format!("outcome = {outcome}")];
    lines.extend([format!("where = {reach}"), format!("reason = {}", Value::from(&entry.reason))]);
    lines.extend(entry.expires.iter().map(|day| format!("expires = {day}")));
    let dangers = Vec::from_iter(entry.allows.iter().map(|danger| danger.name().to_owned()));
    lines.extend((!dangers.is_empty()).then(|| format!("allow = {}", one_or_many(&dangers))));
    lines.join("\n") + "\n"
}
