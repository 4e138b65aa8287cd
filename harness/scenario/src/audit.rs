//! Checks on a cell as a whole: its order of events and its size.

use std::collections::{BTreeSet, HashMap};

use cushare_cuda::constants::{ALLOCATION_TYPE, LOCATION};
use cushare_cuda::{Effect, Kind, Resource, Traits};

use crate::problem::Problems;
use crate::{Boundary, Flow, Invocation, Operand, Plan, Problem, Site, limits};

pub fn check(plan: &Plan, site: &Site, problems: &mut Problems) {
    if plan.steps.is_empty() {
        problems.add(Problem::at(site, format!("the cell {} has no steps", plan.id)));
    }
    if rounds(&plan.flow) > limits::ROUNDS {
        problems.add(Problem::at(site, format!("with repeats, this is over the limit of {} steps", limits::ROUNDS)));
    }
    lanes(plan, &plan.flow, problems);
    lifetimes(plan, problems);
    problems.keep(Memory::default().walk(plan, &plan.flow));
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

#[derive(Clone, Copy)]
enum Place {
    Device,
    Managed,
    Host,
}

/// What the cell holds, if every call succeeds.
#[derive(Default)]
struct Memory<'a> {
    held: [i64; 3],
    by_name: HashMap<&'a str, (Place, i64)>,
    pools: HashMap<&'a str, Place>,
    /// Names that hold a granularity, which is the one size that a cell may take from the driver.
    granules: BTreeSet<&'a str>,
}

impl<'a> Memory<'a> {
    fn walk(&mut self, plan: &'a Plan, flow: &Flow) -> Result<(), Problem> {
        match flow {
            Flow::Sequence(flows) | Flow::Together(flows) => {
                return flows.iter().try_for_each(|flow| self.walk(plan, flow));
            }
            Flow::Repeat(count, flow) => {
                let before = self.held;
                self.walk(plan, flow)?;
                for (held, before) in self.held.iter_mut().zip(before) {
                    *held = held.saturating_add((*held - before).max(0).saturating_mul(i64::from(*count) - 1));
                }
            }
            Flow::Step(step) => {
                let step = &plan.steps[*step];
                step.invocation().map_or(Some(()), |invocation| self.apply(invocation)).ok_or_else(|| {
                    Problem::at(&step.site, "the size of an allocation must be a number or a granularity, so that it can be held to the limits")
                })?;
            }
        }
        let limits = [
            (limits::DEVICE_BYTES, "4 GiB of device"),
            (limits::MANAGED_BYTES, "64 MiB of managed"),
            (limits::HOST_BYTES, "4 GiB of host"),
        ];
        match (limits.iter().zip(self.held).find(|((limit, _), held)| held > limit), flow.steps().first()) {
            (Some(((_, what), _)), Some(&step)) => Err(Problem::at(
                &plan.steps[step].site,
                format!("the cell would hold more than the limit of {what} memory"),
            )),
            _ => Ok(()),
        }
    }

    /// `None` if the size is not known before the cell runs.
    fn apply(&mut self, invocation: &'a Invocation) -> Option<()> {
        let constants = invocation.constants();
        let out = invocation.out.as_ref().map(|(name, _)| name.as_str());
        if let Some(name) = out {
            match invocation.call.name {
                "cuMemGetAllocationGranularity" => self.granules.insert(name),
                _ => self.granules.remove(name),
            };
        }
        let stated = match (constants.number("type"), constants.number("location")) {
            (kind, _) if Some(kind) == ALLOCATION_TYPE.find("MANAGED") => Place::Managed,
            (_, location) if location == 0 || Some(location) == LOCATION.find("DEVICE") => Place::Device,
            _ => Place::Host,
        };
        let place = match invocation.call.effect {
            Effect::Makes(Resource::Pool, _) => {
                self.pools.extend(out.map(|name| (name, stated)));
                return Some(());
            }
            Effect::Makes(Resource::Allocation, _) if invocation.arg("size").is_some() => stated,
            Effect::Makes(Resource::DeviceMemory, _) => invocation
                .arg("pool")
                .and_then(Operand::name)
                .and_then(|pool| self.pools.get(pool).copied())
                .unwrap_or(Place::Device),
            Effect::Makes(Resource::ManagedMemory, _) => Place::Managed,
            Effect::Makes(Resource::HostMemory | Resource::HostMapping, _) => Place::Host,
            Effect::Releases(Resource::AnyMemory | Resource::Allocation | Resource::HostMapping) => {
                if let Some((place, size)) =
                    invocation.args.first().and_then(|(_, operand)| self.by_name.remove(operand.name()?))
                {
                    self.held[place as usize] -= size;
                }
                return Some(());
            }
            _ => return Some(()),
        };
        let factor = |name| match invocation.arg(name) {
            Some(Operand::Number(number)) => Some(*number),
            Some(Operand::Name(name, more)) if self.granules.contains(name.as_str()) => {
                Some(more.saturating_add(2 << 20))
            }
            Some(_) => None,
            None => Some(1),
        };
        let size = factor("size")?.saturating_mul(factor("rows")?);
        self.held[place as usize] = self.held[place as usize].saturating_add(size);
        self.by_name.extend(out.map(|name| (name, (place, size))));
        Some(())
    }
}
