//! The hash that tells whether a cell was edited. Stored runs hold it, so what goes into it must not drift.

use std::fmt::Write;

use cushare_cuda::Fallback;
use sha2::{Digest, Sha256};

use crate::{Action, Flow, Isolation, Operand, Plan, Step, Term, TrialPlan};

impl Plan {
    /// Covers what the cell does and expects, but no prose, layout or scheduling.
    pub fn hash(&self) -> String {
        let mut lines: Vec<String> = self
            .requires
            .iter()
            .map(|condition| format!("requires {}", condition.canonical().unwrap_or("never".into())))
            .collect();
        lines.sort();
        for actor in &self.actors {
            let Isolation { pid, ipc, shm, net } = actor.isolate;
            let number = |number: Option<u32>| number.map(|number| number.to_string()).unwrap_or_default();
            lines.push(format!(
                "actor {} {} {} {} {pid} {ipc} {shm} {net} {} {} {}",
                actor.boundary.name(),
                actor.of.unwrap_or(0),
                actor.setup.name(),
                actor.device,
                number(actor.bits),
                number(actor.user),
                actor.driver.as_ref().map_or("", |(name, _)| name),
            ));
            lines.extend(actor.env.iter().map(|(name, value)| format!("env {name}={value}")));
            if !actor.ptracer {
                lines.push("no ptracer".into());
            }
        }
        lines.extend(self.trials.as_ref().map(TrialPlan::describe));
        lines.extend(self.barrier.then(|| "barrier".into()));
        self.describe(&self.flow, &mut lines, &mut Vec::new());
        Sha256::digest(lines.join("\n"))[..8].iter().map(|byte| format!("{byte:02x}")).collect()
    }

    fn describe<'a>(&'a self, flow: &Flow, lines: &mut Vec<String>, names: &mut Vec<&'a str>) {
        match flow {
            Flow::Step(step) => lines.push(describe(&self.steps[*step], names)),
            Flow::Sequence(flows) => flows.iter().for_each(|flow| self.describe(flow, lines, names)),
            Flow::Together(flows) => {
                for flow in flows {
                    lines.push("lane".into());
                    self.describe(flow, lines, names);
                }
                lines.push("end".into());
            }
            Flow::Repeat(count, flow) => {
                lines.push(format!("repeat {count}"));
                self.describe(flow, lines, names);
                lines.push("end".into());
            }
        }
    }
}

/// Names appear by their order, so that renaming one is no edit.
fn describe<'a>(step: &'a Step, names: &mut Vec<&'a str>) -> String {
    let index = |names: &[&str], name: &str| names.iter().position(|known| *known == name).unwrap_or(names.len());
    let operand = |operand: &Operand| match operand {
        Operand::Number(number) => number.to_string(),
        Operand::Text(text) => format!("'{text}'"),
        Operand::Name(name, offset) => format!("${}+{offset}", index(names, name)),
    };
    let mut line = String::new();
    match &step.action {
        Action::Check(check) => {
            let side = |terms: &[Term]| {
                terms
                    .iter()
                    .map(|term| format!("{}{}", if term.negative { '-' } else { '+' }, operand(&term.operand)))
                    .collect::<String>()
            };
            line = format!("check {} {} {}", side(&check.left), check.operator, side(&check.right));
        }
        Action::Call(invocation) => {
            let _ = write!(
                line,
                "{} {} {} {}",
                step.actor.unwrap_or(0),
                invocation.call.name,
                invocation.symbol(),
                invocation.nulls.join(",")
            );
            // Defaults are left out, so that a later release can add arguments.
            for (arg, (name, given)) in invocation.call.args().iter().zip(&invocation.args) {
                if !matches!((arg.default, given), (Fallback::Number(default), Operand::Number(number)) if default == *number)
                {
                    let _ = write!(line, " {name}={}", operand(given));
                }
            }
            if let Some((name, _)) = &invocation.out {
                let at = index(names, name);
                let _ = write!(line, " -> ${at}");
                names.extend((at == names.len()).then_some(name.as_str()));
            }
        }
    }
    for rule in &step.rules {
        let Some(when) = rule.when.as_ref().map_or(Some(String::new()), |when| when.canonical()) else { continue };
        let results: Vec<String> = rule.expected.results.iter().map(|outcome| outcome.short()).collect();
        let bound = |bound: Option<i64>| bound.map(|bound| bound.to_string()).unwrap_or_default();
        let value =
            rule.expected.value.map(|range| format!("{}..{}", bound(range.min), bound(range.max))).unwrap_or_default();
        let _ = write!(line, " [{when}: {} {value}]", results.join(","));
        if when.is_empty() {
            break;
        }
    }
    line
}
