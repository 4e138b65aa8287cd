//! The command that runs a cell again.

use crate::{Cell, Environment, printable};

impl Cell {
    /// The shell command that runs this cell again, under the same layers and variables:
    /// `CUDA_LAUNCH_BLOCKING=1 cushare run --driver sim --bits 64 scenarios/ipc/round-trip.toml --out reports/again-1f0c2a`.
    pub fn command(&self, environment: &Environment) -> String {
        let mut command = assignments(environment);
        command += &format!("cushare run --driver {} --bits {}", path(&selector(environment)), environment.bits);
        if !self.file.is_empty() {
            command += &format!(" {}", path(&self.file));
        }
        let id = self.id_on_one_runtime();
        // Outside a `scenarios` folder, the file alone would get a shorter id.
        let needs_its_folder = id.contains('/') && !self.file.split('/').any(|part| part == "scenarios");
        if id.contains('[') || self.file.is_empty() || needs_its_folder {
            command += &format!(" --cell {}", shell_quote(&id));
        }
        if let Some(runtime) = self.runtime.as_ref().and_then(|runtime| runtime.selector.as_ref()) {
            command += &format!(" --runtime {}", path(runtime));
        }
        if let Some(how) = &environment.resolve {
            command += &format!(" --resolve {}", shell_quote(how));
        }
        if self.tags.iter().any(|tag| tag == "faults") {
            command += " --allow-faults";
        }
        command + &format!(" --out reports/again-{:06x}", self.fingerprint())
    }

    /// The runtime is an axis only of a run that has several.
    fn id_on_one_runtime(&self) -> String {
        if self.runtime.is_none() || !self.axes.contains_key("runtime") {
            return self.id.clone();
        }
        let others = self.axes.iter().filter(|(name, _)| *name != "runtime");
        let pairs: Vec<String> = others.map(|(name, value)| format!("{name}={value}")).collect();
        if pairs.is_empty() { self.scenario().into() } else { format!("{}[{}]", self.scenario(), pairs.join(",")) }
    }

    /// Differs from run to run, so that a command never writes over the report that shows it.
    fn fingerprint(&self) -> u64 {
        let times = self.steps.iter().map(|step| step.duration_us).chain([self.duration_us]);
        times.fold(0, |mixed: u64, time| mixed.wrapping_mul(8191).wrapping_add(time)) % 0x100_0000
    }
}

fn selector(environment: &Environment) -> String {
    let selector = if environment.selector.is_empty() { environment.base_name() } else { &environment.selector };
    // Stored runs can have a folder called `sim` without its `./`.
    let is_a_folder =
        selector.split(':').next() == Some("sim") && !environment.simulated && environment.library.is_some();
    if is_a_folder { format!("./{selector}") } else { selector.into() }
}

/// `NAME=value `, for each variable and for the layers.
fn assignments(environment: &Environment) -> String {
    let layers: Vec<&str> = environment.layers.iter().map(|layer| layer.path.as_str()).collect();
    let preload = (!layers.is_empty()).then(|| ("LD_PRELOAD", layers.join(":")));
    let variables = environment.variables.iter().map(|(name, value)| (name.as_str(), value.clone()));
    let settings: Vec<(&str, String)> = variables.chain(preload).collect();
    let is_identifier = |name: &str| {
        name.starts_with(|first: char| !first.is_ascii_digit())
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
    };
    if settings.iter().all(|(name, _)| is_identifier(name)) {
        return settings.iter().map(|(name, value)| format!("{name}={} ", shell_quote(value))).collect();
    }
    // A shell would take any other name for a command.
    let quoted = settings.iter().map(|(name, value)| shell_quote(&format!("{name}={value}")) + " ");
    format!("env -- {}", quoted.collect::<String>())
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
