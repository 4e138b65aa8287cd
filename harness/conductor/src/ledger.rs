//! What a cell has made and not released, so that a warm process can be cleared.

use std::time::Duration;

use cushare_cuda::{Args, Call, Code, Effect, Resource, Value, table};
use cushare_record::Outcome;
use cushare_scenario::Plan;

use crate::Host;
use crate::cast::Cast;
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
}

/// In the order of making.
#[derive(Debug, Default)]
pub struct Ledger(Vec<Entry>);

impl Ledger {
    /// Notes a call that succeeded.
    pub fn note(&mut self, plan: &Plan, actor: usize, call: &Call, args: &Args, out: Option<&Value>) {
        let size = args.number("size");
        match call.effect {
            Effect::None => {}
            Effect::Makes(resource, undo) => {
                // A fabric handle is bytes, and holds nothing. Nor does an allocation of no size.
                let key = out.map_or(Some(args.number("ptr")), Value::number).filter(|&key| key != 0);
                self.0.extend(key.zip(table::find(undo)).map(|(key, undo)| Entry { actor, resource, undo, key, size }));
            }
            Effect::Releases(released) => {
                let key = call.args().first().map_or(0, |arg| args.number(arg.name));
                let here = |entry: &Entry| {
                    released.covers(entry.resource) && plan.process_of(entry.actor) == plan.process_of(actor)
                };
                if released == Resource::Mapping {
                    self.0.retain(|entry| !(here(entry) && (key..key.saturating_add(size)).contains(&entry.key)));
                } else if let Some(at) = self.0.iter().rposition(|entry| here(entry) && entry.key == key) {
                    self.0.remove(at);
                }
            }
        }
    }

    pub fn received(&mut self, actor: usize, descriptor: i64) {
        let entry = |undo| Entry { actor, resource: Resource::Descriptor, undo, key: descriptor, size: 0 };
        self.0.extend(table::find("close").map(entry));
    }

    /// Releases, newest first, all that the cell made in these processes. Returns those in which that worked.
    pub fn settle(mut self, host: &Host, plan: &Plan, cast: &Cast<'_>, mut clean: Vec<usize>) -> Vec<usize> {
        let mut attempt = |actor: usize, call: Option<&Call>, args: Args, also_fine: Option<Code>| {
            let process = plan.process_of(actor);
            let (Some(link), Some(call)) = (cast.started(actor).filter(|_| clean.contains(&process)), call) else {
                return;
            };
            // A thread with no context can still free most things, but the main thread can free more.
            let link = cast.started(process).filter(|_| link.context == 0).unwrap_or(link);
            let outcome = link.call(host, &request(call, args), &[], PATIENCE).map(|seen| seen.outcome).ok();
            if outcome != Some(Outcome::SUCCESS)
                && (outcome.is_none() || outcome != also_fine.map(|code| Outcome::Code(code.0)))
            {
                clean.retain(|&other| other != process);
            }
        };
        let synchronize = table::find("cuCtxSynchronize");
        (0..plan.actors.len()).for_each(|actor| attempt(actor, synchronize, Args::default(), None));
        // Mappings go first: a reservation cannot be freed round one.
        self.0.sort_by_key(|entry| entry.resource == Resource::Mapping);
        for entry in self.0.iter().rev() {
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
