//! A scenario's steps, with which of them must come before which, and which can be left out.

use std::collections::BTreeSet;
use std::time::Duration;

use cushare_cuda::{Fallback, Kind};
use cushare_scenario::syntax::{Actor, Rule, Step};
use cushare_scenario::{Boundary, Facts, Invocation, Operand, Plan, Setup};

use super::claims::{Claimer, Claims, Thing, given, is_read, suits_any_thread};
use super::needs::Needs;

/// In a generated scenario, the actor that has nothing to do with the others.
pub const APART: &str = "aside";

#[derive(Debug, Clone)]
pub struct Beat {
    pub step: Step,
    pub process: usize,
    /// What its first object was first known as.
    pub subject: Option<String>,
    /// Another thread with the same context could take it.
    pub is_movable: bool,
    /// The earlier steps that it has to follow.
    pub after: BTreeSet<usize>,
    /// It goes when any of these does.
    pub needs: BTreeSet<usize>,
    /// The steps that must have gone before it can be chosen to. With `None`, it never is.
    pub keepers: Option<BTreeSet<usize>>,
}

#[derive(Debug, Clone)]
pub struct Story {
    pub actors: Vec<Actor>,
    pub beats: Vec<Beat>,
    pub timeout: Duration,
    /// How many steps one run may take, by going through them again. With 0, it goes through them once.
    pub budget: usize,
}

fn actor(plan: &Plan, at: usize) -> Result<Actor, String> {
    let own = &plan.actors[at];
    if own.bits.is_some() || own.driver.is_some() || !own.env.is_empty() || !own.ptracer {
        return Err(format!("its actor `{}` has its own `bits`, `driver`, `env` or `ptracer`", own.name));
    }
    let of = own.of.filter(|_| !own.boundary.is_spawned()).map(|of| plan.actors[of].name.as_str());
    let usual = if own.boundary == Boundary::Fork { Setup::None } else { Setup::Context };
    let kept_apart =
        [("pid", own.isolate.pid), ("ipc", own.isolate.ipc), ("shm", own.isolate.shm), ("net", own.isolate.net)];
    Ok(Actor {
        setup: (own.setup != usual).then_some(own.setup),
        device: own.device,
        isolate: kept_apart.into_iter().filter(|(_, is_apart)| *is_apart).map(|(name, _)| name).collect(),
        user: own.user,
        ..Actor::new(&own.name, own.boundary, of)
    })
}

/// Whether it has its process's primary context current, as a further thread can.
fn is_plain(plan: &Plan, at: usize) -> bool {
    let own = &plan.actors[at];
    let has_it = own.boundary == Boundary::Thread && own.of.is_some_and(|of| is_plain(plan, of));
    own.setup == Setup::Context && (own.boundary.is_spawned() || has_it)
}

fn written(invocation: &Invocation, actor: &str, rule: Rule) -> Step {
    let call = invocation.call;
    let is_default = |(name, operand): &&(&str, Operand)| {
        let default = call.args().into_iter().find(|arg| arg.name == *name).map(|arg| arg.default);
        matches!((default, operand), (Some(Fallback::Number(usual)), Operand::Number(number)) if usual == *number)
    };
    Step {
        args: invocation.args.iter().filter(|arg| !is_default(arg)).cloned().collect(),
        symbol: invocation.symbol.clone(),
        nulls: call.null_names().into_iter().filter(|name| invocation.nulls.iter().any(|null| null == name)).collect(),
        out: invocation.out.as_ref().map(|(name, _)| name.clone()),
        rules: vec![rule],
        ..Step::new(actor, call)
    }
}

impl Story {
    /// Each loop of the plan is taken once. `apart` is an actor whose steps clash with no other's.
    pub fn of(plan: &Plan, facts: &Facts, apart: Option<&str>) -> Result<Self, String> {
        let actors: Vec<Actor> = (0..plan.actors.len()).map(|at| actor(plan, at)).collect::<Result<_, _>>()?;
        let is_apart = |actor: usize| Some(actors[actor].name.as_str()) == apart;
        let calls = plan.steps.iter().filter(|step| step.watch.is_none());
        let calls = Vec::from_iter(calls.filter_map(|step| Some((step, step.actor?, step.invocation()?))));
        let is_bound = |process: usize| {
            let mut own = calls.iter().filter(|(_, actor, _)| plan.process_of(*actor) == process && !is_apart(*actor));
            own.any(|(.., invocation)| !suits_any_thread(invocation) && !invocation.call.is_verb())
        };
        let (mut claimer, mut needs) = (Claimer::new(calls.iter().map(|call| call.2)), Needs::default());
        let (mut beats, mut all_claims) = (Vec::<Beat>::new(), Vec::<Claims>::new());
        for &(step, actor, invocation) in &calls {
            let expected = step.expected(facts);
            let &[result] = &expected.results[..] else {
                return Err(format!("its {} does not expect exactly one result", invocation.call.name));
            };
            if let Some(misuse) = claimer.misuse(invocation).filter(|_| result.is_success()) {
                return Err(misuse);
            }
            // Any other value may depend on the order.
            let value = expected.value.and_then(|range| range.exact()).filter(|_| is_read(invocation.call));
            let process = plan.process_of(actor);
            let mut beat = Beat {
                step: written(invocation, &actors[actor].name, Rule::always(result, value)),
                process,
                subject: given(invocation).first().map(|(_, name)| claimer.origin_of(name).into()),
                is_movable: is_plain(plan, actor) && !is_bound(process) && suits_any_thread(invocation),
                after: BTreeSet::new(),
                needs: BTreeSet::new(),
                keepers: None,
            };
            let mut claims = Claims::default();
            if !is_apart(actor) {
                claims = claimer.claim(invocation, process);
                claims.hold(Thing::Everything, !result.is_success() || !is_plain(plan, actor));
                needs.note(&mut beats, &mut beat, invocation, &claims, &claimer);
            }
            claims.hold(Thing::Actor(actor), !beat.is_movable);
            beat.after = (0..beats.len()).filter(|&earlier| all_claims[earlier].clash(&claims)).collect();
            beats.push(beat);
            all_claims.push(claims);
        }
        let aside = BTreeSet::from_iter((0..beats.len()).filter(|&at| is_apart(calls[at].1)));
        for (at, beat) in beats.iter_mut().enumerate() {
            if aside.contains(&at) {
                (beat.needs, beat.keepers) = (aside.clone(), Some(BTreeSet::new()));
            } else if needs.has_ordering && matches!(calls[at].2.out, Some((_, Kind::Event | Kind::Stream))) {
                beat.keepers = None;
            }
        }
        Ok(Self { actors, beats, timeout: plan.timeout, budget: 0 })
    }

    /// The steps that are left of `kept` without this one, and without all that cannot then stay.
    pub fn without(&self, kept: &BTreeSet<usize>, chosen: usize) -> Option<BTreeSet<usize>> {
        self.beats[chosen].keepers.as_ref().filter(|keepers| keepers.is_disjoint(kept))?;
        let (mut left, mut going) = (kept.clone(), vec![chosen]);
        while let Some(gone) = going.pop() {
            if left.remove(&gone) {
                going.extend(left.iter().filter(|&&other| self.beats[other].needs.contains(&gone)));
            }
        }
        Some(left)
    }
}
