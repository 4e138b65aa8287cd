//! Cuts a program down to what its difference needs.

use cushare_conductor::Provision;
use cushare_cuda::{Effect, Fallback, Resource};

use crate::program::{Program, Role};
use crate::trial::{Bench, Seen, Trial, Untried};

/// A program, and the step at which the drivers part.
#[derive(Debug, Clone)]
pub struct Case {
    pub program: Program,
    pub trial: Trial,
    pub step: usize,
    pub seen: [Seen; 2],
}

impl Case {
    pub fn of(program: Program, trial: Trial) -> Option<Self> {
        let (step, seen) = trial.difference()?;
        Some(Self { program, trial, step, seen })
    }

    pub fn line(&self) -> &crate::program::Line {
        self.program.lines().nth(self.step).unwrap_or_else(|| unreachable!("a trial has one result for each line"))
    }

    fn is_like(&self, other: &Self) -> bool {
        self.line().call.name == other.line().call.name
            && self.seen.map(|seen| seen.outcome) == other.seen.map(|seen| seen.outcome)
    }

    fn group(&self) -> usize {
        let mut end = 0;
        self.program
            .groups
            .iter()
            .take_while(|group| {
                end += group.len();
                end <= self.step
            })
            .count()
    }

    /// Takes the candidate if the drivers differ on it in the same way.
    fn try_out(&mut self, bench: &Bench<'_>, candidate: Program) -> Result<bool, Untried> {
        if !candidate.lines().any(|line| line.call.name == self.line().call.name) {
            return Ok(false);
        }
        let trial = bench.run(&candidate, Provision::Warm)?;
        let smaller = Self::of(candidate, trial).filter(|smaller| smaller.is_like(self));
        Ok(smaller.map(|smaller| *self = smaller).is_some())
    }

    /// Leaving out groups, settings or actors never makes a program unsafe: no step relies on more than that its
    /// names are set and that nothing has released them.
    pub fn shrink(mut self, bench: &Bench<'_>) -> Result<Self, Untried> {
        let last = self.group();
        self.try_out(bench, self.program.retain(|at| at <= last))?;
        loop {
            let before = self.program.length();
            for dropped in (0..self.program.groups.len()).rev() {
                if dropped < self.program.groups.len() && dropped != self.group() {
                    self.try_out(bench, self.program.retain(|at| at != dropped))?;
                }
            }
            if self.program.length() == before {
                break;
            }
        }
        self.fewer_actors(bench)?;
        self.plainer_settings(bench)?;
        Ok(self)
    }

    fn fewer_actors(&mut self, bench: &Bench<'_>) -> Result<(), Untried> {
        // In one process, a pool and its import may be one object, which one name's release would end for the other.
        let destroys_pool = self
            .program
            .lines()
            .any(|line| matches!(line.call.effect, Effect::Releases(Resource::Pool | Resource::Descriptor)));
        for (from, to) in [(Role::Bare, Role::Peer), (Role::Second, Role::Peer), (Role::Peer, Role::Owner)] {
            let has = |role| self.program.lines().any(|line| line.role == role);
            // A foreign pointer would become a real one, which the book-keeping did not allow for.
            let crosses = from == Role::Peer
                && has(to)
                && (destroys_pool || self.program.lines().any(|line| line.about.contains("another process's")));
            if has(from) && !crosses && (from != Role::Peer || !(has(Role::Bare) || has(Role::Second))) {
                let mut candidate = self.program.clone();
                candidate.groups.iter_mut().flatten().filter(|line| line.role == from).for_each(|line| line.role = to);
                self.try_out(bench, candidate)?;
            }
        }
        Ok(())
    }

    fn plainer_settings(&mut self, bench: &Bench<'_>) -> Result<(), Untried> {
        for step in 0..self.program.length() {
            let Some(line) = self.program.lines().nth(step).cloned() else { break };
            // Sizes stay: the default could reach past the end of an object.
            let optional = line.call.args().into_iter().filter(|arg| {
                arg.default != Fallback::Required
                    && matches!(arg.name, "flags" | "location" | "handle_types" | "type" | "access")
            });
            for arg in optional.filter(|arg| line.number(arg.name).is_some()) {
                let mut candidate = self.program.clone();
                candidate
                    .groups
                    .iter_mut()
                    .flatten()
                    .nth(step)
                    .into_iter()
                    .for_each(|line| line.args.retain(|(name, _)| *name != arg.name));
                self.try_out(bench, candidate)?;
            }
        }
        Ok(())
    }
}
