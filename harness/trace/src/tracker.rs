//! Follows an application's objects from call to call, and from process to process.

use std::collections::BTreeMap;

use cushare_cuda::constants::{ALLOCATION_TYPE, LOCATION};
use cushare_cuda::{Arg, ArgKind, Effect, Kind, Resource, Role};

use crate::decode::{Caller, Decoded, Given};
use crate::format::{NOT_OPEN, UNTAGGED};
use crate::objects::{Id, Object, Objects};
use crate::signature::{Purpose, Signature, travels};

/// `CUDA_ERROR_DEINITIALIZED`, which every call gives while a process exits.
pub const EXITING: u32 = 4;

/// An argument, as a scenario can give it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Operand {
    Number(i64),
    /// With an offset.
    Object(Id, i64),
    /// An object that no recorded call made.
    Unknown,
}

/// A call, in terms of objects.
#[derive(Debug, Clone)]
pub struct Event<'a> {
    pub caller: Caller,
    pub signature: &'a Signature,
    pub args: Vec<(&'static Arg, Operand)>,
    pub nulls: Vec<&'static str>,
    pub code: Option<u32>,
    /// The mappings that its addresses lie in.
    pub mappings: Vec<Id>,
    pub made: Option<Id>,
    pub released: Vec<Id>,
}

#[derive(Debug, Clone, Default)]
pub struct Process {
    pub id: u32,
    pub forked_from: u32,
    pub user: u32,
    /// The device of its `/dev/shm`.
    pub shm: u64,
    pub has_initialised: bool,
    pub has_ended: bool,
}

#[derive(Debug, Default)]
pub struct Tracker {
    pub objects: Objects,
    pub processes: BTreeMap<u32, Process>,
}

impl Event<'_> {
    pub fn name(&self) -> &'static str {
        self.signature.call.name
    }

    pub fn purpose(&self) -> Purpose {
        self.signature.purpose
    }

    pub fn succeeded(&self) -> bool {
        self.code == Some(0)
    }

    pub fn operand(&self, name: &str) -> Option<Operand> {
        self.args.iter().find(|(arg, _)| arg.name == name).map(|&(_, operand)| operand)
    }

    pub fn number(&self, name: &str) -> Option<i64> {
        if let Some(Operand::Number(number)) = self.operand(name) { Some(number) } else { None }
    }

    /// The objects that it was given, but for streams.
    pub fn given(&self) -> impl Iterator<Item = Id> {
        self.args.iter().filter_map(|(arg, operand)| match operand {
            Operand::Object(id, _) if arg.kind != ArgKind::Object(Kind::Stream) => Some(*id),
            _ => None,
        })
    }

    pub fn concerns(&self) -> impl Iterator<Item = Id> {
        self.given().chain(self.mappings.iter().copied())
    }
}

impl Tracker {
    /// The process whose objects a forked child was born with.
    pub fn initialised_parent(&self, process: u32) -> Option<u32> {
        let parent = self.processes.get(&process)?.forked_from;
        let is_spoilt = self.processes.get(&parent)?.has_initialised && !self.processes[&process].has_initialised;
        is_spoilt.then_some(parent)
    }

    /// Whether the call exports, imports, or is given something that has been exported.
    pub fn is_sharing(&self, event: &Event<'_>) -> bool {
        matches!(event.purpose(), Purpose::Export | Purpose::Import)
            || event.concerns().any(|id| self.objects.origin(id).is_exported)
    }

    /// Names the call's arguments. It changes nothing that is live.
    pub fn resolve<'a>(&mut self, decoded: &Decoded<'a>) -> Event<'a> {
        let Decoded { caller, signature, code, .. } = *decoded;
        let (mut args, mut mappings) = (Vec::with_capacity(decoded.args.len()), Vec::new());
        for &(arg, given) in &decoded.args {
            args.push((arg, self.operand(decoded, arg, given)));
            if let (ArgKind::Object(Kind::Pointer), Given::Number(address)) = (arg.kind, given)
                && !matches!(signature.call.effect, Effect::Makes(Resource::Mapping | Resource::Reservation, _))
            {
                mappings.extend(self.objects.mappings(caller.process, address, decoded.number("size").unwrap_or(1)));
            }
        }
        Event {
            caller,
            signature,
            args,
            nulls: decoded.nulls.clone(),
            code,
            mappings,
            made: None,
            released: Vec::new(),
        }
    }

    fn operand(&mut self, decoded: &Decoded<'_>, arg: &Arg, given: Given) -> Operand {
        let process = decoded.caller.process;
        let found = match (arg.kind, given) {
            (_, Given::Bytes(bytes)) if bytes == [0; 8] => return Operand::Number(0),
            (_, Given::Bytes(bytes)) => self.objects.by_bytes.get(&bytes).copied(),
            (_, Given::Descriptor(NOT_OPEN)) => return Operand::Number(-1),
            (_, Given::Descriptor(tag)) => self.objects.descriptor(tag, process),
            (ArgKind::Object(Kind::Stream), Given::Number(handle @ 3..)) => Some(self.stream(decoded, handle)),
            // The address that a reservation asks for is only a wish.
            (ArgKind::Object(_), _) if decoded.signature.call.name == "cuMemAddressReserve" => {
                return Operand::Number(0);
            }
            (ArgKind::Object(kind), Given::Number(value)) if value != 0 && kind != Kind::Stream => {
                let found = self.find(decoded, kind, value);
                return found.map_or(Operand::Unknown, |id| Operand::Object(id, value - self.objects[id].value));
            }
            (_, Given::Number(number)) => return Operand::Number(number),
        };
        found.map_or(Operand::Unknown, |id| Operand::Object(id, 0))
    }

    fn find(&self, decoded: &Decoded<'_>, kind: Kind, value: i64) -> Option<Id> {
        let process = decoded.caller.process;
        let own = self.objects.find(process, kind, value);
        let inherited = || self.objects.find(self.initialised_parent(process)?, kind, value);
        // A call that fails may have been given another process's address.
        let is_refused = kind == Kind::Pointer && decoded.code.is_some_and(|code| code != 0 && code != EXITING);
        let foreign = || {
            self.objects.spaces.keys().filter(|_| is_refused).find_map(|&other| self.objects.find(other, kind, value))
        };
        own.or_else(inherited).or_else(foreign)
    }

    /// Streams are made in many ways, so each is taken as it is first seen.
    fn stream(&mut self, decoded: &Decoded<'_>, handle: i64) -> Id {
        let known = self.objects.find(decoded.caller.process, Kind::Stream, handle);
        known.unwrap_or_else(|| self.objects.add(self.blank(decoded, Kind::Stream, handle)))
    }

    fn blank(&self, decoded: &Decoded<'_>, kind: Kind, value: i64) -> Object {
        Object {
            kind,
            resource: None,
            maker: decoded.signature.call,
            caller: decoded.caller,
            value,
            size: 0,
            origin: self.objects.next_id(),
            needs: [None; 2],
            hides: None,
            dependants: 0,
            is_live: true,
            is_exported: false,
            is_needed: false,
            is_on_device: true,
        }
    }

    /// What the call releases, if it succeeds.
    pub fn doomed(&self, decoded: &Decoded<'_>, event: &Event<'_>) -> Vec<Id> {
        match (event.purpose(), event.signature.call.effect) {
            (Purpose::Release, Effect::Releases(Resource::Mapping)) => event.mappings.clone(),
            (Purpose::Release, _) => event.given().take(1).collect(),
            (Purpose::EndContext, _) => {
                let device = decoded.number("device");
                let is_in_it = |caller: Caller| match decoded.number("ctx") {
                    Some(context) => caller.context == context as u64,
                    None => Some(caller.device.into()) == device,
                };
                let mut live = self.objects.live_in(event.caller.process);
                live.retain(|&id| {
                    let object = &self.objects[id];
                    let is_pooled = object.maker.traits.has(cushare_cuda::Traits::POOLED);
                    let is_owned = matches!(
                        object.resource,
                        Some(Resource::DeviceMemory | Resource::ImportedMemory | Resource::Event)
                    );
                    is_in_it(object.caller) && is_owned && !is_pooled
                });
                live
            }
            _ => Vec::new(),
        }
    }

    /// Notes what the call made and released.
    pub fn apply(&mut self, decoded: &Decoded<'_>, event: &mut Event<'_>) {
        if event.succeeded() || event.code == Some(EXITING) {
            event.released = self.doomed(decoded, event);
            for &id in &event.released {
                self.objects.release(id);
            }
        }
        if event.succeeded() {
            self.processes.entry(event.caller.process).or_default().has_initialised = true;
            event.made = self.make(decoded, event);
            if let ("cuDeviceSetMemPool", Some(pool)) = (event.name(), event.given().next()) {
                let space = self.objects.spaces.entry(event.caller.process).or_default();
                space.current_pools.insert(decoded.number("device").unwrap_or(0), pool);
            }
        }
        let is_refused = !event.succeeded() && event.code != Some(EXITING);
        if matches!(event.purpose(), Purpose::Export | Purpose::Import) || (is_refused && self.is_sharing(event)) {
            for id in event.concerns().chain(event.made) {
                self.objects[id].is_needed = true;
            }
        }
    }

    fn make(&mut self, decoded: &Decoded<'_>, event: &Event<'_>) -> Option<Id> {
        let (call, process) = (event.signature.call, event.caller.process);
        let resource = if let Effect::Makes(resource, _) = call.effect { Some(resource) } else { None };
        let is_mapping = resource == Some(Resource::Mapping);
        let (kind, given) =
            if is_mapping { (Kind::Pointer, Given::Number(decoded.number("ptr")?)) } else { decoded.out? };
        let value = if let Given::Number(value) = given { value } else { 0 };
        if resource.is_none() && kind == Kind::Pool && self.objects.find(process, kind, value).is_some() {
            return None;
        }
        let mut object = Object { resource, ..self.blank(decoded, kind, value) };

        let space = self.objects.spaces.get(&process).filter(|_| call.name == "cuMemAllocAsync");
        let current_pool = space.and_then(|space| space.current_pools.get(&event.caller.device.into())).copied();
        let mut needs = event.concerns().chain(current_pool);
        object.needs = [needs.next(), needs.next()];
        let last = object.needs.into_iter().flatten().last();
        match last.filter(|&last| self.objects[last].kind != Kind::Pool || event.purpose() == Purpose::Export) {
            Some(source) => object.origin = self.objects[source].origin,
            None => {
                object.is_on_device = last.map_or_else(|| is_on_device(decoded), |pool| self.objects[pool].is_on_device)
            }
        }
        let factors = decoded.args.iter().filter(|(arg, _)| matches!(arg.role, Role::Size(_)) || arg.name == "size");
        let stated = factors.filter_map(|(arg, _)| decoded.number(arg.name)).reduce(i64::saturating_mul);
        object.size = stated.or(last.map(|source| self.objects.origin(source).size)).unwrap_or(0);
        if travels(kind) {
            return Some(self.export(object, given));
        }
        let id = self.objects.add(object);
        for held in self.objects.held_by(id) {
            self.objects[held].dependants += 1;
        }
        Some(id)
    }

    /// The same bytes for the same memory are the same export.
    fn export(&mut self, object: Object, given: Given) -> Id {
        let (id, origin) = (self.objects.next_id(), object.origin);
        match given {
            Given::Bytes(bytes) => match self.objects.by_bytes.get(&bytes) {
                Some(&earlier) if self.objects[earlier].origin == origin => return earlier,
                _ => drop(self.objects.by_bytes.insert(bytes, id)),
            },
            Given::Descriptor(UNTAGGED) => self.objects.untagged.push(id),
            Given::Descriptor(tag) => drop(self.objects.by_tag.insert(tag, id)),
            Given::Number(_) => {}
        }
        self.objects.all.push(object);
        self.objects[origin].is_exported = true;
        id
    }

    /// Returns what the process still held.
    pub fn end(&mut self, process: u32) -> Vec<Id> {
        self.processes.entry(process).or_default().has_ended = true;
        let live = self.objects.live_in(process);
        for &id in &live {
            self.objects.release(id);
        }
        live
    }

    pub fn has_ended(&self, process: u32) -> bool {
        self.processes.get(&process).is_some_and(|process| process.has_ended)
    }
}

fn is_on_device(decoded: &Decoded<'_>) -> bool {
    let is = |name, wanted: Option<i64>| decoded.number(name).is_none_or(|number| Some(number) == wanted);
    is("location", LOCATION.find("DEVICE")) && is("type", ALLOCATION_TYPE.find("PINNED"))
}
