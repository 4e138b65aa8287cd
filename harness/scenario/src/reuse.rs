//! Which of a cell's processes `--fast` may reuse, or make lighter.

use cushare_cuda::{Effect, Kind, Resource, Traits};
use cushare_record::{Basis, Outcome};

use crate::{Boundary, Invocation, Operand, Plan, Rule, Setup, Step};

/// Whether a step could leave its process in a state that nothing can tell from a clean one.
fn is_risky(step: &Step, invocation: &Invocation) -> bool {
    let can_apply = |rule: &&Rule| rule.when.as_ref().is_none_or(|when| when.canonical().is_some());
    let ends = |outcome: &Outcome| matches!(outcome, Outcome::Crash(_) | Outcome::Hang);
    let is_wild = |rule: &Rule| {
        rule.expected.is_any() || rule.expected.basis == Basis::Undefined || rule.expected.results.iter().any(ends)
    };
    invocation.symbol.is_some() || step.rules.iter().filter(can_apply).any(is_wild)
}

impl Plan {
    /// Whether a spawned actor's process may have served other cells, and may serve more.
    pub fn can_be_warm(&self, process: usize) -> bool {
        if self.fresh || self.trials.is_some() || self.has_tag("faults") {
            return false;
        }
        let actor = &self.actors[process];
        if actor.setup != Setup::Context || !actor.env.is_empty() || actor.user.is_some() {
            return false;
        }
        let is_its_fork = |other: usize| {
            self.actors[other].boundary == Boundary::Fork
                && self.program_of(other) == process
                && self.needs_actor(other)
        };
        let spoils = |(step, invocation): (&Step, &Invocation)| {
            invocation.call.traits.has(Traits::TAINTS) || is_risky(step, invocation)
        };
        !((0..self.actors.len()).any(is_its_fork)
            || self.steps_in(process).any(spoils)
            || self.changes_a_shared_pool(process)
            || self.grants_before_import(process))
    }

    fn changes_a_shared_pool(&self, process: usize) -> bool {
        let calls = || self.steps_in(process).map(|(_, invocation)| invocation);
        let borrows = |invocation: &Invocation| {
            invocation.call.traits.has(Traits::BORROWS_POOL) && matches!(invocation.out, Some((_, Kind::Pool)))
        };
        calls().any(borrows) && calls().any(|invocation| invocation.call.traits.has(Traits::CHANGES_POOL))
    }

    /// Drivers leak a mapping then, which breaks the process's later pools; see `pool/grant-before-import`.
    fn grants_before_import(&self, process: usize) -> bool {
        let mut granted = Vec::new();
        for (_, invocation) in self.steps_in(process) {
            let Some(pool) = invocation.arg("pool").and_then(Operand::name) else { continue };
            let imports = matches!(invocation.call.effect, Effect::Makes(Resource::ImportedMemory, _));
            if imports && granted.contains(&pool) {
                return true;
            }
            if invocation.call.traits.has(Traits::SETS_ACCESS) {
                granted.push(pool);
            }
        }
        false
    }

    /// Whether `--fast` needs no new process for this cell.
    pub fn is_all_warm(&self) -> bool {
        (0..self.actors.len()).all(|actor| {
            !self.actors[actor].boundary.is_spawned() || !self.needs_actor(actor) || self.can_be_warm(actor)
        })
    }

    /// Whether the number of hardware queues could change a result: it decides only which streams wait for which.
    pub fn needs_all_queues(&self) -> bool {
        self.steps.iter().any(|step| {
            let stream = step.invocation().and_then(|invocation| invocation.arg("stream"));
            let streams = stream.is_some_and(|stream| *stream != Operand::Number(0));
            streams || step.measure.is_some()
        })
    }
}
