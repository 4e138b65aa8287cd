//! What a cell has made and not released, so that a warm process can be cleared.

use std::collections::BTreeSet;
use std::time::Duration;

use cushare_cuda::{Args, Call, Code, Held, Kind, Lifetimes, Made, ProcessId, Resource, Role, Value, table};
use cushare_record::Outcome;
use cushare_scenario::Plan;

use crate::actors::Actors;
use crate::launcher::Launcher;
use crate::link::request;

/// For each call. Work that the cell left running or stalled costs this, and the process.
const PATIENCE: Duration = Duration::from_secs(2);

/// An index into [`Plan::actors`].
#[derive(Debug, Clone, Copy)]
pub struct ActorId(pub usize);

impl ActorId {
    fn process(self, plan: &Plan) -> ProcessId {
        ProcessId(plan.process_of(self.0))
    }
}

#[derive(Debug, Default)]
pub struct Ledger {
    objects: Lifetimes<i64, ActorId>,
    /// Processes that destroyed a pool before its memory was freed. Drivers then crash or hang in a later pool; see
    /// docs/findings.md.
    spoiled: BTreeSet<ProcessId>,
}

impl Ledger {
    /// Notes a call that succeeded.
    pub fn note(&mut self, plan: &Plan, actor: ActorId, call: &Call, args: &Args, out: Option<&Value>) {
        // A fabric handle is bytes, and holds nothing. Nor does an allocation of no size.
        let key = |value: Option<&Value>| value.and_then(Value::number).filter(|&key| key != 0);
        let (process, key_of) = (actor.process(plan), |name: &str| key(args.0.get(name)));
        let released =
            self.objects.apply(&Made { call, process, maker: actor, numbers: args, key_of: &key_of, out: key(out) });
        if released.iter().any(|object| self.objects.has_children(object)) {
            self.spoiled.insert(process);
        }
    }

    pub fn received(&mut self, process: ProcessId, descriptor: i64) {
        self.objects.receive(process, ActorId(process.0), Kind::Descriptor, descriptor);
    }

    /// Releases all that the cell made in these processes. Returns those in which that worked.
    pub fn settle(self, launcher: Launcher<'_>, plan: &Plan, actors: &Actors<'_>, processes: Vec<usize>) -> Vec<usize> {
        let clean = processes.into_iter().map(ProcessId).filter(|process| !self.spoiled.contains(process)).collect();
        let mut cleaner = Cleaner { launcher, plan, actors, clean };
        cleaner.synchronize();
        for object in self.objects.into_release_order() {
            cleaner.release(&object);
        }
        // Pools hand memory back when a context is synchronised.
        cleaner.synchronize();
        cleaner.clean.into_iter().map(|process| process.0).collect()
    }
}

struct Cleaner<'a> {
    launcher: Launcher<'a>,
    plan: &'a Plan,
    actors: &'a Actors<'a>,
    /// The processes in which every call has worked so far.
    clean: BTreeSet<ProcessId>,
}

impl Cleaner<'_> {
    fn synchronize(&mut self) {
        let Some(call) = table::find("cuCtxSynchronize") else { return };
        for actor in (0..self.plan.actors.len()).map(ActorId) {
            self.call(actor, call, Args::default(), &[Code::SUCCESS]);
        }
    }

    fn release(&mut self, object: &Held<i64, ActorId>) {
        let (Some(key), Some(arg)) = (object.key, object.undo.arg_with(Role::Consumed)) else { return };
        let mut args = Args::default().with(arg.name, key);
        if let Some(size) = object.undo.arg_with(Role::Size(1)) {
            args = args.with(size.name, object.size);
        }
        // Some drivers do not count repeated imports, so one release may have ended them all.
        let is_import = object.resource == Resource::ImportedMemory;
        let fine: &[Code] = if is_import { &[Code::SUCCESS, Code::INVALID_VALUE] } else { &[Code::SUCCESS] };
        self.call(object.maker, object.undo, args, fine);
    }

    fn call(&mut self, actor: ActorId, call: &Call, args: Args, fine: &[Code]) {
        let process = actor.process(self.plan);
        let Some(mut link) = self.actors.started(actor.0).filter(|_| self.clean.contains(&process)) else { return };
        // A thread with no context can still free most things, but the main thread can free more.
        if link.context == 0 {
            link = self.actors.started(process.0).unwrap_or(link);
        }
        let seen = link.call(self.launcher, &request(call, args), &[], PATIENCE);
        if !seen.is_ok_and(|seen| fine.iter().any(|code| seen.outcome == Outcome::Code(code.0))) {
            self.clean.remove(&process);
        }
    }
}
