//! Checks on a cell as a whole: its order of events and its size.

use std::collections::{BTreeSet, HashMap};

use cushare_cuda::{Kind, Traits};

use crate::problem::Problems;
use crate::{Boundary, Flow, Operand, Plan, Problem, Site, limits, memory};

pub fn check(plan: &Plan, site: &Site, problems: &mut Problems) {
    if plan.steps.is_empty() {
        problems.add(Problem::at(site, format!("the cell {} has no steps", plan.id)));
    }
    if rounds(&plan.flow) > limits::ROUNDS {
        problems.add(Problem::at(site, format!("with repeats, this is over the limit of {} steps", limits::ROUNDS)));
    }
    lanes(plan, &plan.flow, problems);
    lifetimes(plan, problems);
    checkpoints(plan, problems);
    problems.keep(memory::check(plan));
    if plan.uses_runtime() && plan.axes.contains_key(Plan::RUNTIME_AXIS) {
        let problem = Problem::at(site, "a scenario with runtime calls gets its `runtime` axis from the matrix");
        problems.add(problem.help("give this axis another name"));
    }
}

fn rounds(flow: &Flow) -> i64 {
    match flow {
        Flow::Step(_) => 1,
        Flow::Sequence(flows) | Flow::Together(flows) => flows.iter().map(rounds).fold(0, i64::saturating_add),
        Flow::Repeat(count, flow) => rounds(flow).max(1).saturating_mul((*count).into()),
    }
}

/// Steps that are released together must not wait on each other's actors or names.
fn lanes(plan: &Plan, flow: &Flow, problems: &mut Problems) {
    match flow {
        Flow::Step(_) => {}
        Flow::Repeat(_, flow) => lanes(plan, flow, problems),
        Flow::Sequence(flows) => flows.iter().for_each(|flow| lanes(plan, flow, problems)),
        Flow::Together(flows) => {
            let steps = || {
                flows
                    .iter()
                    .enumerate()
                    .flat_map(|(lane, flow)| flow.steps().into_iter().map(move |step| (lane, &plan.steps[step])))
            };
            let (mut actors, mut setters) = (HashMap::new(), HashMap::new());
            for (lane, step) in steps() {
                if let Some(actor) = step.actor.filter(|&actor| *actors.entry(actor).or_insert(lane) != lane) {
                    let message = format!("`{}` cannot take two steps at once", plan.actors[actor].name);
                    problems.add(Problem::at(&step.site, message).help("put its steps in one `steps` list"));
                }
                setters.extend(
                    step.invocation()
                        .and_then(|invocation| invocation.out.as_ref())
                        .map(|(name, _)| (name.as_str(), lane)),
                );
            }
            for (lane, step) in steps() {
                let out =
                    step.invocation().and_then(|invocation| invocation.out.as_ref()).map(|(name, _)| name.as_str());
                for name in step
                    .uses()
                    .into_iter()
                    .chain(out)
                    .filter(|name| setters.get(name).is_some_and(|&setter| setter != lane))
                {
                    problems.add(Problem::at(
                        &step.site,
                        format!("`{name}` is set by another step of the same `together`"),
                    ));
                }
            }
            flows.iter().for_each(|flow| lanes(plan, flow, problems));
        }
    }
}

fn lifetimes(plan: &Plan, problems: &mut Problems) {
    let (mut ended, mut started, mut makers) = (BTreeSet::new(), BTreeSet::new(), HashMap::new());
    for step in &plan.steps {
        let (Some(actor), Some(invocation)) = (step.actor, step.invocation()) else { continue };
        let process = plan.process_of(actor);
        let parent = plan.actors[process]
            .of
            .filter(|_| plan.actors[process].boundary == Boundary::Fork && started.insert(process));
        if let Some(gone) = [Some(process), parent.map(|parent| plan.process_of(parent))]
            .into_iter()
            .flatten()
            .find(|process| ended.contains(process))
        {
            problems.add(Problem::at(
                &step.site,
                format!("the process of `{}` has ended by this step", plan.actors[gone].name),
            ));
        }
        if invocation.call.traits.has(Traits::ENDS_PROCESS) {
            ended.insert(process);
        }
        if invocation.takes_descriptor() {
            // A number from another PID namespace could name a process that is none of ours.
            let maker = invocation.arg("fd").and_then(Operand::name).and_then(|name| makers.get(name));
            if maker.is_none_or(|&maker| plan.actors[plan.program_of(maker)].isolate.pid) {
                problems.add(Problem::at(
                    &step.site,
                    "this needs the name of a descriptor that was made outside any PID namespace",
                ));
            }
        }
        if let Some((name, Kind::Descriptor)) = &invocation.out {
            makers.insert(name.as_str(), actor);
        }
    }
}

/// Only a cell's own actors are ever checkpointed, and never beside managed memory.
fn checkpoints(plan: &Plan, problems: &mut Problems) {
    let in_namespace = |actor: usize| plan.actors[plan.program_of(actor)].isolate.pid;
    let mut first = None;
    for step in &plan.steps {
        let (Some(actor), Some(invocation)) = (step.actor, step.invocation()) else { continue };
        let checkpoints = invocation.call.traits.has(Traits::CHECKPOINTS);
        let names_itself = matches!(invocation.out, Some((_, Kind::Process)));
        if (checkpoints || names_itself) && in_namespace(actor) {
            let message = "in a PID namespace of its own, a process's number could be another's";
            problems.add(Problem::at(&step.site, message));
        }
        if checkpoints {
            first = first.or(Some(step));
        }
    }
    if let Some(step) = first.filter(|_| memory::uses_managed(plan)) {
        problems.add(Problem::at(&step.site, "a cell that checkpoints cannot use managed memory"));
    }
}
