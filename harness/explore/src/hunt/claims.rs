//! What each step holds while it runs. Two steps whose claims clash keep their order; any others may go in either.
//!
//! This is the documentation's rules, on the safe side: a step that it does not understand clashes with all.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use cushare_cuda::{Api, ArgKind, Call, Effect, Kind, Param, Resource, Traits};
use cushare_scenario::{Invocation, Operand};

use crate::mutation::is_asynchronous;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Thing {
    Everything,
    Name(String),
    /// What is in the memory or the event that was first known by this name.
    Contents(String),
    /// The work that this process has given the GPU.
    Queue(usize),
    Actor(usize),
}

/// Each thing, and whether it is held alone.
#[derive(Debug, Clone, Default)]
pub struct Claims(BTreeMap<Thing, bool>);

impl Claims {
    pub fn hold(&mut self, thing: Thing, alone: bool) {
        *self.0.entry(thing).or_default() |= alone;
    }

    pub fn clash(&self, other: &Self) -> bool {
        self.0.iter().any(|(thing, alone)| other.0.get(thing).is_some_and(|theirs| *alone || *theirs))
    }

    fn add(&mut self, other: &Self) {
        other.0.iter().for_each(|(thing, &alone)| self.hold(thing.clone(), alone));
    }

    pub fn contents(&self) -> impl Iterator<Item = &str> {
        self.0.keys().filter_map(|thing| match thing {
            Thing::Contents(name) => Some(name.as_str()),
            _ => None,
        })
    }
}

#[derive(Debug, Clone, Default)]
struct Lineage {
    origin: String,
    /// What must not be released while this is in use.
    rests_on: BTreeSet<String>,
    pool: Option<String>,
    is_pool_import: bool,
    size: i64,
    is_released: bool,
}

/// Follows a scenario's steps, in the order in which they were written.
#[derive(Debug, Default)]
pub struct Claimer {
    objects: HashMap<String, Lineage>,
    /// By process, the claims of work that may not have finished.
    unfinished: HashMap<usize, Claims>,
    /// The processes with a kernel or a wait that may hold up any call.
    stalled: BTreeSet<usize>,
    /// A range joins several allocations, so any write may reach any of them.
    is_one_memory: bool,
}

/// The objects that a step is given.
pub fn given(invocation: &Invocation) -> Vec<(Kind, &str)> {
    let object = |arg: cushare_cuda::Arg| match arg.kind {
        ArgKind::Object(kind) => Some((kind, invocation.arg(arg.name)?.name()?)),
        _ => None,
    };
    invocation.call.args().into_iter().filter_map(object).collect()
}

pub fn is_read(call: &Call) -> bool {
    call.params.iter().any(|param| matches!(param, Param::Sink))
}

pub fn is_write(call: &Call) -> bool {
    let has = |name| call.args().iter().any(|arg| arg.name == name);
    call.effect == Effect::None && (has("ptr") || has("dst")) && (is_asynchronous(call) || call.name == "host_write")
}

pub fn is_synchronise(call: &Call) -> bool {
    matches!(call.name, "cuCtxSynchronize" | "cuStreamSynchronize" | "cuEventSynchronize")
}

/// Whether it changes what may be done with the first object that it is given.
pub fn reshapes(call: &Call) -> bool {
    matches!(call.effect, Effect::Makes(Resource::Mapping | Resource::Registration, _))
        || call.traits.has(Traits::SETS_ACCESS)
}

/// Whether any thread with the same context could make the call in its place.
pub fn suits_any_thread(invocation: &Invocation) -> bool {
    let call = invocation.call;
    let has_context = call.args().iter().any(|arg| arg.kind == ArgKind::Object(Kind::Context))
        || matches!(invocation.out, Some((_, Kind::Context)));
    let has_own_stream = matches!(invocation.arg("stream"), Some(Operand::Number(2..)));
    call.traits.has(Traits::FUZZED) && matches!(call.api, Api::Driver | Api::Host) && !has_context && !has_own_stream
}

impl Claimer {
    pub fn new<'a>(mut invocations: impl Iterator<Item = &'a Invocation>) -> Self {
        let joins = |invocation: &Invocation| {
            matches!(invocation.call.effect, Effect::Makes(Resource::Mapping, _))
                && !matches!(invocation.arg("ptr"), Some(Operand::Name(_, 0)))
        };
        Self { is_one_memory: invocations.any(joins), ..Self::default() }
    }

    /// What is undefined in a step, if anything is. No order is then right or wrong.
    pub fn misuse(&self, invocation: &Invocation) -> Option<String> {
        let is_released = |name: &str| self.objects.get(name).is_some_and(|lineage| lineage.is_released);
        for (_, operand) in &invocation.args {
            let Operand::Name(name, offset) = operand else { continue };
            let Some(lineage) = self.objects.get(name) else { continue };
            if *offset != 0 && !(0..lineage.size).contains(offset) {
                return Some(format!("its {} reaches outside `{name}`", invocation.call.name));
            }
            let gone = lineage.rests_on.iter().chain([name]).find(|name| is_released(name));
            if let Some(gone) = gone.filter(|_| !matches!(invocation.call.effect, Effect::Releases(_))) {
                return Some(format!("its {} relies on `{gone}`, which has been released", invocation.call.name));
            }
        }
        None
    }

    pub fn pool_of(&self, name: &str) -> Option<&str> {
        self.objects.get(name)?.pool.as_deref()
    }

    pub fn origin_of<'a>(&'a self, name: &'a str) -> &'a str {
        self.objects.get(name).map_or(name, |lineage| &lineage.origin)
    }

    pub fn claim(&mut self, invocation: &Invocation, process: usize) -> Claims {
        let (call, objects) = (invocation.call, given(invocation));
        let mut claims = self.on_objects(invocation, &objects);
        let is_understood = suits_any_thread(invocation)
            && !call.traits.has(Traits::TAINTS)
            && !call.traits.has(Traits::BORROWS_POOL)
            && (!objects.is_empty() || call.effect != Effect::None || is_synchronise(call));
        if call.traits.has(Traits::UNCHECKED) {
            self.stalled.insert(process);
        }
        claims.hold(Thing::Everything, !is_understood || !self.stalled.is_empty());

        let is_queued = is_asynchronous(call) || (call.effect != Effect::None && invocation.arg("stream").is_some());
        let orders_work = objects.iter().any(|(kind, _)| matches!(kind, Kind::Stream | Kind::Event));
        if is_queued || orders_work || is_synchronise(call) {
            claims.hold(Thing::Queue(process), true);
        } else if is_read(call) {
            claims.hold(Thing::Queue(process), false);
        }
        // What comes after some work has to come after the step that waits for it too.
        if let Some(unfinished) = self.unfinished.get(&process).filter(|_| orders_work || is_synchronise(call)) {
            claims.add(unfinished);
        }
        if is_queued {
            self.unfinished.entry(process).or_default().add(&claims);
        } else if call.name == "cuCtxSynchronize" {
            self.unfinished.remove(&process);
            self.stalled.remove(&process);
        }
        self.note_lineage(invocation, &objects);
        claims
    }

    fn on_objects(&self, invocation: &Invocation, objects: &[(Kind, &str)]) -> Claims {
        let (call, mut claims) = (invocation.call, Claims::default());
        let releases = matches!(call.effect, Effect::Releases(_));
        let imports_from_pool =
            matches!(call.effect, Effect::Makes(Resource::ImportedMemory, _)) && call.traits.has(Traits::POOLED);
        for name in invocation.args.iter().filter_map(|(_, operand)| operand.name()) {
            claims.hold(Thing::Name(name.into()), false);
        }
        for (at, &(kind, name)) in objects.iter().enumerate() {
            // A pool has to be exported before its pointers are.
            let changes_pool = kind == Kind::Pool && !call.traits.has(Traits::POOLED);
            claims.hold(Thing::Name(name.into()), changes_pool || (at == 0 && (releases || reshapes(call))));
            let Some(lineage) = self.objects.get(name) else { continue };
            let pool = lineage.pool.iter().filter(|_| !is_read(call) && !is_write(call) && !releases);
            for other in lineage.rests_on.iter().chain(pool) {
                claims.hold(Thing::Name(other.clone()), false);
            }
            // Drivers differ in whether they count the imports of a pool's pointer.
            let is_uncounted = (imports_from_pool && kind == Kind::PoolHandle) || (releases && lineage.is_pool_import);
            if kind == Kind::Event || is_uncounted || (kind == Kind::Pointer && (is_read(call) || is_write(call))) {
                let origin = if self.is_one_memory { String::new() } else { lineage.origin.clone() };
                claims.hold(Thing::Contents(origin), !is_read(call));
            }
        }
        if let Some((name, _)) = &invocation.out {
            claims.hold(Thing::Name(name.clone()), true);
        }
        claims
    }

    fn note_lineage(&mut self, invocation: &Invocation, objects: &[(Kind, &str)]) {
        let call = invocation.call;
        let sources = Vec::from_iter(objects.iter().filter(|(kind, _)| *kind != Kind::Stream).map(|&(_, name)| name));
        if let (Effect::Makes(Resource::Mapping, _), &[range, allocation]) = (call.effect, &sources[..]) {
            let origin = self.origin_of(allocation).into();
            self.objects.entry(range.into()).or_default().origin = origin;
        }
        // A range outlasts its mapping, and each process has its own copy of a descriptor.
        if let Effect::Releases(resource) = call.effect
            && !matches!(resource, Resource::Mapping | Resource::Registration | Resource::Descriptor)
            && let Some(lineage) = objects.first().and_then(|(_, name)| self.objects.get_mut(*name))
        {
            lineage.is_released = true;
        }
        let Some((name, kind)) = &invocation.out else { return };
        let inherited = sources.last().and_then(|source| self.objects.get(*source)).map_or(0, |source| source.size);
        let size = Some(call.size(&invocation.constants())).filter(|&size| size > 0).unwrap_or(inherited);
        let mut lineage = Lineage { origin: name.clone(), size, ..Lineage::default() };
        if matches!(call.effect, Effect::Makes(Resource::DeviceMemory, _)) {
            // A pool may be destroyed while its memory is in use.
            lineage.pool = sources.first().map(|&pool| pool.into());
        } else {
            for &source in &sources {
                lineage.origin = self.origin_of(source).into();
                // A descriptor holds what it stands for, and so does whatever is imported from one.
                if *kind != Kind::Descriptor && objects[0].0 != Kind::Descriptor {
                    lineage.rests_on.insert(source.into());
                    lineage.rests_on.extend(self.objects.get(source).iter().flat_map(|known| known.rests_on.clone()));
                }
            }
            lineage.is_pool_import = call.traits.has(Traits::POOLED);
        }
        self.objects.insert(name.clone(), lineage);
    }
}
