//! The fixed parts of a program, less what a cell does not use.

use std::collections::BTreeSet;

/// Keeps the lines between `#if USES_a || USES_b` and `#endif` only if one of those is in `used`.
pub fn resolve(template: &str, used: &BTreeSet<String>) -> String {
    let (mut text, mut open) = (String::new(), Vec::new());
    for line in template.lines() {
        if let Some(condition) = line.strip_prefix("#if ") {
            open.push(condition.split(" || ").any(|feature| used.contains(feature.trim_start_matches("USES_"))));
        } else if line == "#endif" {
            open.pop();
        } else if open.iter().all(|&holds| holds) {
            text.extend([line, "\n"]);
        }
    }
    text
}
