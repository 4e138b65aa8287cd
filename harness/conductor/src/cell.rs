//! From a plan and an environment to a cell's record.

use std::sync::{Arc, Mutex};
use std::time::Instant;

use cushare_actor::Isolate;
use cushare_cuda::Code;
use cushare_record::{self as record, Cell, Metric, Mode, Outcome, Support, Verdict};
use cushare_scenario::{Action, Flow, Isolation, Plan};

use crate::cast::{Cast, Part};
use crate::perform::{Performance, State};
use crate::process::Recipe;
use crate::stop::Stop;
use crate::{Cancelled, Driver, Host, Library, Probe};

/// How much of a step's text a record keeps.
const SOURCE_CHARS: usize = 600;

/// Where a cell's processes come from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Provision {
    /// All are new.
    #[default]
    Fresh,
    /// Warm ones and light contexts where the plan allows. A cell that does not pass is run again on new ones.
    Fast,
    /// The same with no second run, for generated programs, which expect nothing.
    Warm,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Options {
    pub provision: Provision,
    /// Runs cells tagged `faults` on real drivers too.
    pub allow_faults: bool,
    /// Passes over a step whose names are unset, where a scenario would end.
    pub keep_going: bool,
}

/// The library and width of one actor.
struct Seat {
    library: Library,
    probe: Arc<Probe>,
}

impl Host {
    /// Runs one cell. Whatever the driver does is in the record.
    pub fn run(&self, plan: &Plan, driver: &Driver, bits: u32, options: Options) -> Result<Cell, Cancelled> {
        let started = Instant::now();
        let mut cell = self.attempt(plan, driver, bits, options)?;
        if options.provision == Provision::Fast && !matches!(cell.verdict, Verdict::Pass | Verdict::Skip) {
            cell = self.attempt(plan, driver, bits, Options { provision: Provision::Fresh, ..options })?;
            cell.mode = Mode::Rerun;
        }
        cell.duration_us = started.elapsed().as_micros() as u64;
        Ok(cell)
    }

    /// Why the cell would be skipped, as far as that is known without starting it.
    pub fn skip_reason(&self, plan: &Plan, driver: &Driver, bits: u32, options: Options) -> Option<String> {
        self.seats(plan, driver, bits, options).err()
    }

    fn attempt(&self, plan: &Plan, driver: &Driver, bits: u32, options: Options) -> Result<Cell, Cancelled> {
        let mut cell = heading(plan, driver.environment(bits));
        let seats = self.seats(plan, driver, bits, options).map_err(Stop::Skip);
        match seats
            .and_then(|seats| self.play(plan, &seats, &self.probe(driver.library_for(bits), bits), options, &mut cell))
        {
            _ if self.is_cancelled() => Err(Cancelled),
            Ok(()) => Ok(cell),
            Err(Stop::Cancelled) => Err(Cancelled),
            Err(Stop::Skip(why)) => Ok(Cell { verdict: Verdict::Skip, reason: Some(why), steps: Vec::new(), ..cell }),
            Err(Stop::Error(why)) => {
                Ok(Cell { verdict: Verdict::Error, reason: Some(why), support: Support::Untested, ..cell })
            }
        }
    }

    /// The driver that an actor's `driver` names.
    pub fn named_driver(&self, name: &str, beside: &Driver) -> Result<Driver, String> {
        match &beside.library {
            Library::Sim(model) if name == "system" => Driver::parse(&format!("sim:{}", model.installed())),
            _ => {
                self.drivers.iter().find(|driver| driver.name == name).cloned().map_or_else(|| Driver::parse(name), Ok)
            }
        }
    }

    fn seats(&self, plan: &Plan, driver: &Driver, bits: u32, options: Options) -> Result<Vec<Seat>, String> {
        let environment = self.probe(driver.library_for(bits), bits);
        // First, so that a cell for other hardware says so, whatever else it lacks.
        if let Some(why) = plan.requires.iter().find_map(|condition| condition.unmet(&environment.facts)) {
            return Err(why);
        }
        if plan.has_tag("faults") && !options.allow_faults && !environment.environment.simulated {
            return Err("faults a kernel, which logs an Xid; give --allow-faults to run it".into());
        }
        let seat = |at: usize| {
            let actor = &plan.actors[plan.program_of(at)];
            let driver = actor
                .driver
                .as_ref()
                .map_or_else(|| Ok(driver.clone()), |(name, _)| self.named_driver(name, driver))?;
            let bits = actor.bits.unwrap_or(bits);
            let (library, probe) = (driver.library_for(bits).clone(), self.probe(driver.library_for(bits), bits));
            match &probe.environment.unusable {
                Some(unusable) => Err(format!("needs {} at {bits} bits: {}", driver.name, unusable.reason)),
                None if probe.environment.simulated != environment.environment.simulated => {
                    Err(format!("needs {}, but real and simulated drivers cannot share memory", driver.name))
                }
                None => Ok(Seat { library, probe }),
            }
        };
        let seats = (0..plan.actors.len()).map(seat).collect::<Result<Vec<_>, _>>()?;
        plan.unmet(&environment.facts, |at| &seats[at].probe.facts).map_or(Ok(seats), Err)
    }

    fn play(
        &self,
        plan: &Plan,
        seats: &[Seat],
        environment: &Probe,
        options: Options,
        cell: &mut Cell,
    ) -> Result<(), Stop> {
        let reuse = options.provision != Provision::Fresh;
        // The few processes that serve most cells have all their queues, so that they can serve any.
        let light = match options.provision {
            Provision::Fresh => false,
            Provision::Fast => !plan.needs_all_queues() && !plan.is_all_warm(),
            Provision::Warm => true,
        };
        let part = |(at, seat): (usize, &Seat)| {
            let actor = &plan.actors[at];
            let Isolation { pid, ipc, shm, net } = actor.isolate;
            let recipe = Recipe {
                isolate: Isolate { pid, ipc, shm, net },
                user: actor.user,
                env: actor.env.clone(),
                light,
                ..Recipe::plain(&seat.library, seat.probe.facts.bits)
            };
            (actor.boundary.is_spawned() && plan.needs_actor(at))
                .then(|| Part { recipe, warm: reuse && plan.can_be_warm(at) })
        };
        cell.actors = actors(plan, seats, environment);
        let cast = Cast::gather(self, plan, seats.iter().enumerate().map(part).collect())?;
        cell.mode = match (cast.reused, light) {
            (true, _) => Mode::Warm,
            (false, true) => Mode::Light,
            (false, false) => Mode::Fresh,
        };
        let state = Mutex::new(State::new(steps(plan, seats, environment)));
        let performance = Performance { host: self, plan, cast: &cast, keep_going: options.keep_going, state };
        let ending = performance.run(&plan.flow);
        let state = performance.state.into_inner().unwrap_or_else(std::sync::PoisonError::into_inner);
        cell.steps = state.steps;
        ending?;
        for (step, record) in plan.steps.iter().zip(&mut cell.steps) {
            record.metric = step.measure.as_ref().zip(record.value.filter(|&microseconds| microseconds > 0)).map(
                |(measure, microseconds)| Metric {
                    label: measure.label.clone(),
                    gb_per_s: (measure.bytes as f64 / microseconds as f64 / 100.0).round() / 10.0,
                },
            );
        }
        cell.verdict = Verdict::of(&cell.steps);
        if cell.verdict == Verdict::Fail {
            // An importer fails when its exporter has been killed, which is no fault of the driver's.
            (0..plan.actors.len()).filter_map(|at| cast.started(at)).try_for_each(|link| link.roll_call(self))?;
        }
        cell.support = support(plan, &cell.steps, state.cut_short);
        // Cells are small, so a process that is out of memory has something wrong with it.
        let starved =
            cell.steps.iter().any(|step| step.actual == Some(Outcome::Code(Code::OUT_OF_MEMORY.0)) && step.failed());
        if (cell.verdict == Verdict::Pass || options.provision == Provision::Warm) && !starved {
            let warm = cast.warm();
            cast.end_all_but(&warm);
            let clean = state.ledger.settle(self, plan, &cast, warm);
            cast.give_back(&clean);
        }
        Ok(())
    }
}

fn heading(plan: &Plan, environment: String) -> Cell {
    Cell {
        id: plan.id.clone(),
        environment,
        scenario_hash: plan.hash(),
        title: plan.title.clone(),
        description: plan.description.clone(),
        advice: plan.advice.clone(),
        basis: plan.basis,
        tags: plan.tags.clone(),
        sources: plan.sources.clone(),
        axes: plan.axes.clone(),
        file: plan.source.name.clone(),
        ..Cell::default()
    }
}

fn actors(plan: &Plan, seats: &[Seat], environment: &Probe) -> Vec<record::Actor> {
    let actor = |(actor, seat): (&cushare_scenario::Actor, &Seat)| record::Actor {
        name: actor.name.clone(),
        boundary: actor.boundary.name().into(),
        of: actor.of.map(|of| plan.actors[of].name.clone()),
        bits: seat.probe.facts.bits,
        driver: seat.probe.environment.driver.clone().filter(|_| seat.probe.facts.driver != environment.facts.driver),
    };
    plan.actors.iter().zip(seats).map(actor).collect()
}

/// The steps as they stand before any is run.
fn steps(plan: &Plan, seats: &[Seat], environment: &Probe) -> Vec<record::Step> {
    let record = |step: &cushare_scenario::Step| {
        let expected = step.expected(step.actor.map_or(&environment.facts, |actor| &seats[actor].probe.facts));
        let (action, args, out) = match &step.action {
            Action::Call(invocation) => (invocation.call.name, &invocation.args_text, invocation.out.as_ref()),
            Action::Check(check) => ("check", &check.text, None),
        };
        record::Step {
            actor: step.actor.map(|actor| plan.actors[actor].name.clone()).unwrap_or_default(),
            action: action.into(),
            args: args.clone(),
            out: out.map(|(name, _)| name.clone()),
            line: step.site.line(),
            source: step.site.text().chars().take(SOURCE_CHARS).collect(),
            group: None,
            varies: step.varies || expected.value.is_some_and(|range| range.exact().is_none()),
            expected,
            actual: None,
            value: None,
            duration_us: 0,
            output: None,
            metric: None,
        }
    };
    let mut steps: Vec<_> = plan.steps.iter().map(record).collect();
    number_groups(&plan.flow, &mut steps, &mut 0);
    steps
}

fn number_groups(flow: &Flow, steps: &mut [record::Step], count: &mut u32) {
    match flow {
        Flow::Step(_) => {}
        Flow::Sequence(flows) => flows.iter().for_each(|flow| number_groups(flow, steps, count)),
        Flow::Repeat(_, flow) => number_groups(flow, steps, count),
        Flow::Together(_) => {
            *count += 1;
            flow.steps().into_iter().for_each(|step| steps[step].group = Some(*count));
        }
    }
}

fn support(plan: &Plan, steps: &[record::Step], cut_short: Option<Outcome>) -> Support {
    let refusal = |step: &record::Step| step.actual.filter(|outcome| !outcome.is_success());
    if let Some(step) = steps.iter().find(|step| step.failed() && step.expected.results == [Outcome::SUCCESS]) {
        return refusal(step).map_or(Support::Wrong, Support::Refused);
    }
    let deciding: Vec<&record::Step> =
        steps.iter().zip(&plan.steps).filter(|(_, step)| step.decides).map(|(record, _)| record).collect();
    let cut_short = cut_short.filter(|outcome| !outcome.is_success());
    let refused = match deciding.is_empty() {
        true => cut_short.or(steps.iter().rfind(|step| step.actual.is_some()).and_then(refusal)),
        false => deciding.iter().find_map(|step| if step.actual.is_some() { refusal(step) } else { cut_short }),
    };
    refused.map_or(Support::Works, Support::Refused)
}
