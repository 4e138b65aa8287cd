//! The threads and processes that play one cell's actors.

use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use cushare_actor::SetUp;
use cushare_cuda::{Args, Value, table};
use cushare_scenario::{Boundary, Plan, Setup};

use crate::Host;
use crate::host::lock;
use crate::link::{Link, request};
use crate::pool::Warm;
use crate::process::Recipe;
use crate::stop::Stop;

/// How a spawned actor's process is to be had.
#[derive(Debug, Clone)]
pub struct Part {
    pub recipe: Recipe,
    /// It may come from the pool, and go back there.
    pub warm: bool,
}

pub struct Cast<'a> {
    host: &'a Host,
    plan: &'a Plan,
    /// For each spawned actor that is needed.
    parts: Vec<Option<Part>>,
    links: Vec<OnceLock<Link>>,
    /// Each leased process's further contexts that no actor has taken.
    spare: Mutex<Vec<Vec<(i32, Link)>>>,
    /// Whether any process had served another cell.
    pub reused: bool,
}

impl<'a> Cast<'a> {
    /// Starts every actor that does not have to wait for an earlier step.
    pub fn gather(host: &'a Host, plan: &'a Plan, parts: Vec<Option<Part>>) -> Result<Self, Stop> {
        let links = plan.actors.iter().map(|_| OnceLock::new()).collect();
        let spare = Mutex::new(plan.actors.iter().map(|_| Vec::new()).collect());
        let mut cast = Self { host, plan, parts, links, spare, reused: false };
        // Warm processes are taken last, so that they do not sit idle while new ones start.
        cast.start(false)?;
        cast.start(true)?;
        for (at, actor) in
            plan.actors.iter().enumerate().filter(|&(at, actor)| actor.boundary.is_thread() && plan.needs_actor(at))
        {
            let ready = |of: usize| {
                cast.started(of).is_some() && (plan.actors[of].setup == Setup::Context || actor.setup == Setup::None)
            };
            if actor.of.is_some_and(ready) {
                cast.link(at)?;
            }
        }
        Ok(cast)
    }

    fn start(&mut self, warm: bool) -> Result<(), Stop> {
        let mut starting = Vec::new();
        for at in 0..self.parts.len() {
            let Some(part) = self.parts[at].as_mut().filter(|part| part.warm == warm) else { continue };
            let device = self.plan.actors[at].device;
            let own = |&actor: &usize| {
                self.plan.process_of(actor) == at && self.plan.actors[actor].boundary == Boundary::Context
            };
            let contexts = (0..self.plan.actors.len()).filter(own).count();
            let mut leases = std::iter::from_fn(|| self.host.pool.lease(&part.recipe, device, contexts))
                .take(if warm { usize::MAX } else { 0 });
            if let Some(leased) = leases.find(|leased| leased.main.process.ended(Duration::ZERO).is_none()) {
                part.recipe = leased.recipe;
                lock(&self.spare)[at] = leased.spare;
                self.links[at] = leased.main.into();
                self.reused = true;
                continue;
            }
            let link = Link::spawn(self.host, &part.recipe)?;
            link.begin(match if warm { Setup::Context } else { self.plan.needed_setup(at) } {
                Setup::None => SetUp::Nothing,
                Setup::Init => SetUp::Init,
                Setup::Context => SetUp::Primary { device },
            });
            starting.push((at, link));
        }
        for (at, link) in starting {
            self.links[at] = link.finish(self.host).map_err(|stop| self.blame(at, stop))?.into();
        }
        Ok(())
    }

    fn blame(&self, actor: usize, stop: Stop) -> Stop {
        match stop {
            Stop::Error(why) => Stop::Error(format!("actor `{}`: {why}", self.plan.actors[actor].name)),
            stop => stop,
        }
    }

    pub fn started(&self, actor: usize) -> Option<&Link> {
        self.links[actor].get()
    }

    /// The actor's link. A fork happens here, on first use.
    pub fn link(&self, at: usize) -> Result<&Link, Stop> {
        if let Some(link) = self.started(at) {
            return Ok(link);
        }
        let link = self.derive(at).map_err(|stop| self.blame(at, stop))?;
        Ok(self.links[at].get_or_init(|| link))
    }

    fn derive(&self, at: usize) -> Result<Link, Stop> {
        let actor = &self.plan.actors[at];
        let parent = self.link(actor.of.ok_or_else(|| Stop::Error("its process was not started".into()))?)?;
        let setup = match (actor.setup, actor.boundary) {
            (Setup::None, _) => SetUp::Nothing,
            (Setup::Init, _) => SetUp::Init,
            (Setup::Context, Boundary::Thread) => SetUp::Adopt { context: self.context_of(parent)? },
            (Setup::Context, Boundary::Context) => {
                let spare = &mut lock(&self.spare)[self.plan.process_of(at)];
                if let Some(found) = spare.iter().position(|(device, _)| *device == actor.device) {
                    return Ok(spare.swap_remove(found).1);
                }
                SetUp::Create { device: actor.device }
            }
            (Setup::Context, _) => SetUp::Primary { device: actor.device },
        };
        let link = if actor.boundary == Boundary::Fork { parent.fork(self.host)? } else { parent.thread()? };
        link.begin(setup);
        link.finish(self.host)
    }

    /// The context from its set-up, or else whichever its steps have made current.
    fn context_of(&self, link: &Link) -> Result<i64, Stop> {
        let Some(call) = table::find("cuCtxGetCurrent").filter(|_| link.context == 0) else { return Ok(link.context) };
        let seen = link.call(self.host, &request(call, Args::default()), &[], self.host.start_timeout)?;
        Ok(seen.out.as_ref().and_then(Value::number).unwrap_or(0))
    }

    /// The spawned actors whose processes could go back to the pool.
    pub fn warm(&self) -> Vec<usize> {
        (0..self.parts.len()).filter(|&at| self.parts[at].as_ref().is_some_and(|part| part.warm)).collect()
    }

    /// Ends every process but these, and waits for them to let go of what they held.
    pub fn end_all_but(&self, kept: &[usize]) {
        let doomed = || {
            (0..self.links.len())
                .filter(|&at| !kept.contains(&self.plan.process_of(at)))
                .filter_map(|at| self.started(at))
        };
        doomed().for_each(|link| link.process.doom());
        for link in doomed() {
            link.process.kill();
        }
    }

    /// Puts these processes, which hold nothing of the cell's, in the pool.
    pub fn give_back(mut self, clean: &[usize]) {
        for &process in clean {
            let mut spare = std::mem::take(&mut lock(&self.spare)[process]);
            for (at, actor) in self
                .plan
                .actors
                .iter()
                .enumerate()
                .filter(|&(at, _)| self.plan.process_of(at) == process && at != process)
            {
                let own = self.links[at]
                    .take()
                    .filter(|_| actor.boundary == Boundary::Context && actor.setup == Setup::Context);
                spare.extend(own.map(|link| (actor.device, link)));
            }
            if let (Some(part), Some(main)) = (self.parts[process].take(), self.links[process].take()) {
                self.host.pool.give_back(Warm {
                    recipe: part.recipe,
                    device: self.plan.actors[process].device,
                    main,
                    spare,
                });
            }
        }
    }
}

impl Drop for Cast<'_> {
    fn drop(&mut self) {
        self.end_all_but(&[]);
    }
}
