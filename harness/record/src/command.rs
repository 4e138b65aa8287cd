//! The command that runs a cell again.

use crate::{Cell, Environment, printable};

impl Cell {
    /// The shell command that runs this cell again:
    /// `cushare run --driver sim --bits 64 scenarios/grid/round-trip.toml --cell 'grid/round-trip[boundary=fork]'`.
    pub fn command(&self, environment: &Environment) -> String {
        let selector = if environment.selector.is_empty() { environment.base_name() } else { &environment.selector };
        let mut command = format!("cushare run --driver {} --bits {}", path(selector), environment.bits);
        if !self.file.is_empty() {
            command += &format!(" {}", path(&self.file));
        }
        if !self.axes.is_empty() || self.file.is_empty() {
            command += &format!(" --cell {}", shell_quote(&self.id));
        }
        if self.tags.iter().any(|tag| tag == "faults") {
            command += " --allow-faults";
        }
        command
    }
}

/// A leading dash would turn a path into an option.
fn path(text: &str) -> String {
    if text.starts_with('-') { shell_quote(&format!("./{text}")) } else { shell_quote(text) }
}

pub fn shell_quote(text: &str) -> String {
    // The command gets pasted into terminals, which act on control characters before the shell sees any quotes.
    let text = printable(text).replace('\n', "\\n").replace('\t', "\\t");
    shlex::try_quote(&text).expect("only a NUL cannot be quoted, and none is left").into_owned()
}
