//! The objects that an application made, and how an address or a handle leads to one.

use std::collections::{BTreeMap, HashMap};
use std::ops::{Index, IndexMut};

use cushare_cuda::{Call, Kind, Resource};

use crate::decode::{Bytes, Caller};
use crate::format::UNTAGGED;

/// Objects are numbered in the order of their making.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub u32);

#[derive(Debug, Clone)]
pub struct Object {
    pub kind: Kind,
    pub resource: Option<Resource>,
    pub maker: &'static Call,
    pub caller: Caller,
    /// Its address or its handle.
    pub value: i64,
    pub size: i64,
    /// The exporter's object that this is an export, an import or a mapping of. Otherwise itself.
    pub origin: Id,
    /// What its maker was given.
    pub needs: [Option<Id>; 2],
    /// A live object that has the same value.
    pub hides: Option<Id>,
    /// A pool's live allocations, or the live imports of some memory.
    pub dependants: u32,
    pub is_live: bool,
    pub is_exported: bool,
    /// The scenario has to make it.
    pub is_needed: bool,
    /// It is, or gives, pinned memory of a GPU.
    pub is_on_device: bool,
}

/// What one process can name. A released object stays until its value is used again, so that its misuse has a name.
#[derive(Debug, Default)]
pub struct Space {
    pub pointers: BTreeMap<i64, Id>,
    pub mappings: BTreeMap<i64, Id>,
    pub handles: HashMap<(Kind, i64), Id>,
    /// By device.
    pub current_pools: HashMap<i64, Id>,
}

#[derive(Debug, Default)]
pub struct Objects {
    pub all: Vec<Object>,
    pub spaces: BTreeMap<u32, Space>,
    pub by_bytes: HashMap<Bytes, Id>,
    pub by_tag: HashMap<u64, Id>,
    /// The exported descriptors that could not be tagged, oldest first.
    pub untagged: Vec<Id>,
}

impl Index<Id> for Objects {
    type Output = Object;

    fn index(&self, id: Id) -> &Object {
        &self.all[id.0 as usize]
    }
}

impl IndexMut<Id> for Objects {
    fn index_mut(&mut self, id: Id) -> &mut Object {
        &mut self.all[id.0 as usize]
    }
}

impl Object {
    pub fn is_import(&self) -> bool {
        self.resource == Some(Resource::ImportedMemory)
    }

    pub fn is_mapping(&self) -> bool {
        self.resource == Some(Resource::Mapping)
    }

    fn end(&self) -> i64 {
        self.value.saturating_add(self.size.max(1))
    }
}

impl Objects {
    pub fn next_id(&self) -> Id {
        Id(self.all.len() as u32)
    }

    pub fn origin(&self, id: Id) -> &Object {
        &self[self[id].origin]
    }

    /// Those of `starts` that overlap a range, lowest first.
    fn overlapping(&self, starts: &BTreeMap<i64, Id>, start: i64, size: i64) -> Vec<Id> {
        let below_the_end = starts.range(..start.saturating_add(size.max(1))).rev().map(|(_, &id)| id);
        let mut found: Vec<Id> = below_the_end.take_while(|&id| self[id].end() > start).collect();
        found.reverse();
        found
    }

    pub fn find(&self, process: u32, kind: Kind, value: i64) -> Option<Id> {
        let space = self.spaces.get(&process)?;
        match kind {
            Kind::Pointer => self.overlapping(&space.pointers, value, 1).pop(),
            _ => space.handles.get(&(kind, value)).copied(),
        }
    }

    pub fn mappings(&self, process: u32, start: i64, size: i64) -> Vec<Id> {
        self.spaces.get(&process).map_or_else(Vec::new, |space| self.overlapping(&space.mappings, start, size))
    }

    /// Where tags cannot be set, the oldest descriptor that this process has not imported is the best guess.
    pub fn descriptor(&self, tag: u64, process: u32) -> Option<Id> {
        if tag != UNTAGGED {
            return self.by_tag.get(&tag).copied();
        }
        let handles = self.spaces.get(&process).into_iter().flat_map(|space| space.handles.values());
        let imported: Vec<Id> = handles.flat_map(|&id| self[id].needs).flatten().collect();
        self.untagged.iter().copied().find(|id| !imported.contains(id) && self[*id].caller.process != process)
    }

    /// Adds an object that its process knows by its value.
    pub fn add(&mut self, mut object: Object) -> Id {
        let (id, process) = (self.next_id(), object.caller.process);
        let same = self.find(process, object.kind, object.value).filter(|_| !object.is_mapping());
        object.hides = same.filter(|&other| self[other].is_live && self[other].origin == object.origin);
        let mut space = self.spaces.remove(&process).unwrap_or_default();
        if object.kind == Kind::Pointer {
            let starts = if object.is_mapping() { &mut space.mappings } else { &mut space.pointers };
            for stale in self.overlapping(starts, object.value, object.size) {
                starts.remove(&self[stale].value);
            }
            starts.insert(object.value, id);
        } else {
            space.handles.insert((object.kind, object.value), id);
        }
        self.spaces.insert(process, space);
        self.all.push(object);
        id
    }

    /// The pool that an object came from, and the memory that it is an import of.
    pub fn held_by(&self, id: Id) -> impl Iterator<Item = Id> + use<> {
        let object = &self[id];
        let is_memory = object.kind == Kind::Pointer;
        let pool = object.needs.into_iter().flatten().find(|&need| is_memory && self[need].kind == Kind::Pool);
        pool.into_iter().chain((object.is_import() && object.origin != id).then_some(object.origin))
    }

    pub fn release(&mut self, id: Id) {
        if !std::mem::take(&mut self[id].is_live) {
            return;
        }
        for held in self.held_by(id) {
            self[held].dependants = self[held].dependants.saturating_sub(1);
        }
        let Object { kind, value, hides, caller, resource, .. } = self[id];
        let space = self.spaces.entry(caller.process).or_default();
        match hides {
            _ if resource == Some(Resource::Mapping) => space.mappings.remove(&value),
            Some(hidden) if kind == Kind::Pointer => space.pointers.insert(value, hidden),
            Some(hidden) => space.handles.insert((kind, value), hidden),
            None => None,
        };
    }

    /// All that a process still holds, newest first.
    pub fn live_in(&self, process: u32) -> Vec<Id> {
        let Some(space) = self.spaces.get(&process) else { return Vec::new() };
        let named = space.pointers.values().chain(space.mappings.values()).chain(space.handles.values());
        let all = named.flat_map(|&id| std::iter::successors(Some(id), |&id| self[id].hides));
        let mut live: Vec<Id> = all.filter(|&id| self[id].is_live).collect();
        live.sort_by(|a, b| b.cmp(a));
        live
    }

    /// Which objects the scenario has to make: what the sharing calls name, every view of that, and what those need.
    pub fn into_needed(mut self) -> Vec<bool> {
        let ids = (0..self.all.len() as u32).map(Id);
        for id in ids.clone() {
            self[id].is_needed |= self.origin(id).is_needed;
        }
        for id in ids.rev() {
            let needs = self[id].needs.into_iter().flatten().filter(|_| self[id].is_needed).collect::<Vec<_>>();
            for need in needs {
                self[need].is_needed = true;
            }
        }
        self.all.into_iter().map(|object| object.is_needed).collect()
    }
}
