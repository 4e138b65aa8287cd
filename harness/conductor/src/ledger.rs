//! What a cell has made and not released, so that a warm process can be cleared.

use std::time::Duration;

use cushare_cuda::{Args, Call, Code, Effect, Resource, Value, table};
use cushare_record::Outcome;
use cushare_scenario::Plan;

use crate::actors::Actors;
use crate::launcher::Launcher;
use crate::link::request;

/// For each call. Work that the cell left running or stalled costs this, and the process.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Debug)]
struct Entry {
    actor: usize,
    resource: Resource,
    undo: &'static Call,
    key: i64,
    size: i64,
    /// The pool that it came from, or 0.
    pool: i64,
}

#[derive(Debug, Default)]
pub struct Ledger {
    /// In the order of making.
    entries: Vec<Entry>,
    /// Processes that destroyed a pool before its memory was freed. Drivers then crash or hang in a later pool; see
    /// docs/findings.md.
    spoiled: Vec<usize>,
}

impl Ledger {
    /// Notes a call that succeeded.
    pub fn note(&mut self, plan: &Plan, actor: usize, call: &Call, args: &Args, out: Option<&Value>) {
        let (size, pool) = (args.number("size"), args.number("pool"));
        match call.effect {
            Effect::None => {}
            Effect::Makes(resource, undo) => {
                // A fabric handle is bytes, and holds nothing. Nor does an allocation of no size.
                let key = out.map_or(Some(args.number("ptr")), Value::number).filter(|&key| key != 0);
                let entry = |(key, undo)| Entry { actor, resource, undo, key, size, pool };
                self.entries.extend(key.zip(table::find(undo)).map(entry));
            }
            Effect::Releases(released) => {
                let key = call.args().first().map_or(0, |arg| args.number(arg.name));
                let process = plan.process_of(actor);
                let holds = |entry: &Entry, kind: Resource| {
                    kind.covers(entry.resource) && plan.process_of(entry.actor) == process
                };
                let here = |entry: &Entry| holds(entry, released);
                if released == Resource::Pool
                    && self.entries.iter().any(|entry| holds(entry, Resource::AnyMemory) && entry.pool == key)
                {
                    self.spoiled.push(process);
                }
                if released == Resource::Mapping {
                    self.entries.retain(|entry| !(here(entry) && (key..key.saturating_add(size)).contains(&entry.key)));
                } else if let Some(at) = self.entries.iter().rposition(|entry| here(entry) && entry.key == key) {
                    self.entries.remove(at);
                }
            }
        }
    }

    pub fn received(&mut self, actor: usize, descriptor: i64) {
        let entry = |undo| Entry { actor, resource: Resource::Descriptor, undo, key: descriptor, size: 0, pool: 0 };
        self.entries.extend(table::find("close").map(entry));
    }

    /// Releases all that the cell made in these processes, mostly newest first. Returns those in which that worked.
    pub fn settle(
        mut self,
        launcher: Launcher<'_>,
        plan: &Plan,
        actors: &Actors<'_>,
        mut clean: Vec<usize>,
    ) -> Vec<usize> {
        clean.retain(|process| !self.spoiled.contains(process));
        let mut attempt = |actor: usize, call: Option<&Call>, args: Args, also_fine: Option<Code>| {
            let process = plan.process_of(actor);
            let (Some(link), Some(call)) = (actors.started(actor).filter(|_| clean.contains(&process)), call) else {
                return;
            };
            // A thread with no context can still free most things, but the main thread can free more.
            let link = actors.started(process).filter(|_| link.context == 0).unwrap_or(link);
            let outcome = link.call(launcher, &request(call, args), &[], PATIENCE).map(|seen| seen.outcome).ok();
            if outcome != Some(Outcome::SUCCESS)
                && (outcome.is_none() || outcome != also_fine.map(|code| Outcome::Code(code.0)))
            {
                clean.retain(|&other| other != process);
            }
        };
        let synchronize = table::find("cuCtxSynchronize");
        (0..plan.actors.len()).for_each(|actor| attempt(actor, synchronize, Args::default(), None));
        // Mappings go first: a reservation cannot be freed round one. Pools go last: two imports of a pool are one
        // object, which cannot be destroyed while it has a pointer.
        self.entries.sort_by_key(|entry| (entry.resource == Resource::Mapping, entry.resource != Resource::Pool));
        for entry in self.entries.iter().rev() {
            let key = entry.undo.args().first().map_or("", |arg| arg.name);
            // Some drivers do not count repeated imports, so one release may have ended them all.
            let gone = (entry.resource == Resource::ImportedMemory).then_some(Code::INVALID_VALUE);
            attempt(entry.actor, Some(entry.undo), Args::default().with(key, entry.key).with("size", entry.size), gone);
        }
        // Pools hand memory back when a context is synchronised.
        (0..plan.actors.len()).for_each(|actor| attempt(actor, synchronize, Args::default(), None));
        clean
    }
}
