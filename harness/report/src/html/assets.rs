//! The page's style and script, and the policy that allows nothing else.

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{Markup, html};
use sha2::{Digest, Sha256};

const STYLES: [&str; 7] = [
    include_str!("../../page/base.css"),
    include_str!("../../page/summary.css"),
    include_str!("../../page/findings.css"),
    include_str!("../../page/table.css"),
    include_str!("../../page/detail.css"),
    include_str!("../../page/diagram.css"),
    include_str!("../../page/print.css"),
];

/// Each module comes after those that it imports.
const MODULES: [&str; 14] = [
    include_str!("../../page/dom.js"),
    include_str!("../../page/address.js"),
    include_str!("../../page/data.js"),
    include_str!("../../page/words.js"),
    include_str!("../../page/log.js"),
    include_str!("../../page/numbers.js"),
    include_str!("../../page/explain.js"),
    include_str!("../../page/answers.js"),
    include_str!("../../page/pick.js"),
    include_str!("../../page/diagram.js"),
    include_str!("../../page/detail.js"),
    include_str!("../../page/filter.js"),
    include_str!("../../page/keys.js"),
    include_str!("../../page/main.js"),
];

/// Browsers hash the text with its line ends normalised, so a checkout with CRLF must not matter.
pub fn style() -> String {
    STYLES.concat().replace('\r', "")
}

pub fn trace_style() -> String {
    [STYLES[0], include_str!("../../page/trace.css")].concat().replace('\r', "")
}

/// An inline module cannot import another, so they are joined into one. Each `import` must fit on a line.
pub fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines()).filter(|line| !line.starts_with("import "));
    lines.flat_map(|line| [line.strip_prefix("export ").unwrap_or(line), "\n"]).collect()
}

fn policy(style: &str, script: &str) -> String {
    let [style, script] = [style, script].map(|text| BASE64_STANDARD.encode(Sha256::digest(text)));
    format!(
        "default-src 'none'; style-src 'sha256-{style}'; script-src 'sha256-{script}'; img-src data:; \
         base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )
}

/// What every page starts with.
pub fn head(style: &str, script: &str) -> Markup {
    html! {
        meta charset="utf-8";
        meta http-equiv="Content-Security-Policy" content=(policy(style, script));
        meta name="viewport" content="width=device-width, initial-scale=1";
        meta name="referrer" content="no-referrer";
        // Without an icon of its own, a browser asks the server for one.
        link rel="icon" href="data:,";
    }
}
