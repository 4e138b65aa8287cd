//! What is wrong with an application's sharing. Each finding names the scenario that measured it.

use std::collections::HashSet;

use cushare_cuda::{Call, Code, Kind, Resource, Traits};

use crate::format::FABRIC;
use crate::objects::{Id, Object};
use crate::signature::Purpose;
use crate::tracker::{EXITING, Event, Operand, Tracker};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trouble {
    Failed(u32),
    /// The process died or hung in the call.
    Unfinished,
    /// The call succeeded, and this is what is wrong.
    Trap(&'static str),
    /// The call succeeded, and this is what a newer driver does otherwise.
    Changes(&'static str),
}

/// One kind of trouble, however often it came.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    pub trouble: Trouble,
    pub call: &'static str,
    /// The id of the first process that had it.
    pub process_id: u32,
    pub count: u64,
    /// What the trace shows to be the cause, if it shows that.
    pub scenario: Option<&'static str>,
    /// The driver's own words.
    pub log: Option<String>,
}

#[derive(Debug, Default)]
pub struct Findings {
    pub list: Vec<Finding>,
    /// By process: a shareable allocation that was refused, until another is made in its place.
    refused: Vec<(u32, Finding)>,
    /// The processes that have exported or opened a legacy handle.
    legacy: HashSet<u32>,
}

/// The scenario that has the cause of a failure, where the trace shows it.
fn cause(tracker: &Tracker, event: &Event<'_>) -> Option<&'static str> {
    let caller = event.caller;
    if !caller.is_initialised() {
        let is_forked = tracker.initialised_parent(caller.process).is_some();
        return Some(if is_forked { "fork/after-context" } else { "init/before-init" });
    }
    let wants_fabric = ["handle_type", "handle_types"]
        .iter()
        .any(|name| event.number(name).is_some_and(|types| types as u32 & FABRIC != 0));
    if wants_fabric && event.code == Some(Code::NOT_PERMITTED.0) {
        return Some("fabric/needs-imex");
    }
    if event.name() == "cuIpcOpenMemHandle" && (!caller.has_context() || event.number("flags") != Some(1)) {
        return Some("ipc/open-flags-and-no-context");
    }
    if event.purpose() == Purpose::Import && event.operand("handle") == Some(Operand::Number(0)) {
        return Some("ipc/zeroed-handle");
    }
    if event.purpose() == Purpose::Import && matches!(event.operand("fd"), Some(Operand::Number(_) | Operand::Unknown))
    {
        return Some("vmm/bad-descriptors");
    }
    let id = event.concerns().last()?;
    let (object, origin) = (&tracker.objects[id], tracker.objects.origin(id));
    match event.purpose() {
        Purpose::Import => cause_of_import(tracker, event, object, origin),
        _ if object.caller.process != caller.process => Some("process/raw-pointer"),
        Purpose::Export if origin.caller.process != caller.process => Some("grid/re-export"),
        Purpose::Export => cause_of_export(tracker, event, object),
        Purpose::Release if event.name() == "cuIpcCloseMemHandle" && !object.is_import() => {
            Some("ipc/close-own-pointer")
        }
        Purpose::Release if object.kind == Kind::Pool && object.dependants > 0 => Some("pool/destroy-import-in-use"),
        Purpose::Release if object.maker.name == "cuIpcOpenMemHandle" && object.is_live => Some("ipc/importer-misuse"),
        _ if object.hides.is_none() && object.is_live && object.maker.name == "cuMemPoolImportPointer" => {
            Some("pool/import-twice")
        }
        Purpose::Touch if !object.is_live => Some("grid/reopen"),
        Purpose::Touch if object.is_mapping() => Some("vmm/no-access-set"),
        _ if object.is_mapping() || object.kind == Kind::Allocation => Some("vmm/map-rules"),
        _ => None,
    }
}

fn cause_of_import(tracker: &Tracker, event: &Event<'_>, export: &Object, origin: &Object) -> Option<&'static str> {
    let is_event = event.name() == "cuIpcOpenEventHandle";
    let [own, other] = [event.caller, export.caller].map(|caller| tracker.processes.get(&caller.process));
    let (own, other) = own.zip(other)?;
    Some(match export.kind {
        Kind::IpcHandle if is_event != (origin.kind == Kind::Event) => "ipc/handle-kinds-mixed",
        Kind::IpcHandle if export.caller.process == event.caller.process => {
            if is_event {
                "event/flags"
            } else {
                "ipc/same-process"
            }
        }
        Kind::IpcHandle if own.id == other.id && !other.has_ended => "isolation/both-are-pid-1",
        Kind::IpcHandle if is_event && own.shm != other.shm => "isolation/private-dev-shm",
        Kind::IpcHandle if is_event && own.user != other.user => "isolation/other-user",
        Kind::IpcHandle if other.has_ended => "ipc/exporter-exits-before-open",
        Kind::IpcHandle if !origin.is_live => "ipc/freed-before-open",
        Kind::IpcHandle if origin.dependants > 0 && event.signature.older_symbol.is_some() => {
            "ipc/open-twice-v1-symbol"
        }
        Kind::IpcHandle if origin.dependants > 0 => "ipc/open-in-second-context",
        Kind::PoolHandle if event.code == Some(Code::ALREADY_MAPPED.0) => "pool/import-twice-host",
        Kind::PoolHandle => "pool/wrong-pool",
        Kind::Descriptor if origin.kind == Kind::Pool => "pool/export-pool-first",
        _ => return None,
    })
}

fn cause_of_export(tracker: &Tracker, event: &Event<'_>, object: &Object) -> Option<&'static str> {
    let pool = object.needs.into_iter().flatten().find(|&id| tracker.objects[id].kind == Kind::Pool);
    let is_classic = matches!(object.maker.name, "cuMemAlloc" | "cuMemAllocPitch");
    Some(match event.name() {
        "cuIpcGetMemHandle" if !is_classic => "ipc/export-by-allocator",
        "cuIpcGetEventHandle" => "event/flags",
        "cuMemExportToShareableHandle" => "vmm/handle-types",
        "cuMemPoolExportPointer" if pool.is_some_and(|pool| !tracker.objects[pool].is_exported) => {
            "pool/export-pool-first"
        }
        "cuMemPoolExportToShareableHandle" | "cuMemPoolExportPointer" => "pool/not-shareable",
        _ => return None,
    })
}

fn finding(
    tracker: &Tracker,
    process: u32,
    call: &'static Call,
    trouble: Trouble,
    scenario: Option<&'static str>,
) -> Finding {
    let process_id = tracker.processes.get(&process).map_or(0, |process| process.id);
    Finding { trouble, call: call.name, process_id, count: 1, scenario, log: None }
}

impl Findings {
    fn add(&mut self, new: Finding, log: impl FnOnce() -> Option<String>) {
        let is_same =
            |known: &&mut Finding| (known.trouble, known.call, known.scenario) == (new.trouble, new.call, new.scenario);
        match self.list.iter_mut().find(is_same) {
            Some(known) => known.count += 1,
            None => self.list.push(Finding { log: log(), ..new }),
        }
    }

    /// Looks at a call, before the tracker applies it. `doomed` is what it releases.
    pub fn examine(
        &mut self,
        tracker: &Tracker,
        event: &Event<'_>,
        doomed: &[Id],
        log: impl FnOnce() -> Option<String>,
    ) {
        let process = event.caller.process;
        let found = |trouble, scenario| finding(tracker, process, event.signature.call, trouble, scenario);
        let makes_shareable = event.number("handle_types").is_some_and(|types| types != 0);
        match event.code {
            Some(EXITING) => {}
            Some(0) => {
                self.refused.retain(|(other, refusal)| *other != process || refusal.call != event.name());
                for (trouble, scenario) in self.traps(tracker, event, doomed) {
                    self.add(found(trouble, Some(scenario)), || None);
                }
            }
            Some(code) if makes_shareable && event.caller.is_initialised() => {
                self.refused.retain(|(other, _)| *other != process);
                self.refused
                    .push((process, Finding { log: log(), ..found(Trouble::Failed(code), cause(tracker, event)) }));
            }
            Some(code) => {
                let is_foreign = event.given().any(|id| tracker.objects[id].caller.process != process);
                if tracker.is_sharing(event) || is_foreign || tracker.initialised_parent(process).is_some() {
                    self.add(found(Trouble::Failed(code), cause(tracker, event)), log);
                }
            }
            // A thread that is still waiting when its process exits has done nothing wrong.
            None if event.purpose() == Purpose::Synchronise => {}
            None => self.add(found(Trouble::Unfinished, None), || None),
        }
    }

    fn traps(&mut self, tracker: &Tracker, event: &Event<'_>, doomed: &[Id]) -> Vec<(Trouble, &'static str)> {
        let mut traps = Vec::new();
        for object in doomed.iter().map(|&id| &tracker.objects[id]).filter(|object| object.dependants > 0) {
            traps.push(match object.kind {
                Kind::Pool => {
                    (Trouble::Trap("destroyed a pool that still has allocations"), "pool/destroy-before-free-crashes")
                }
                _ if object.maker.traits.has(Traits::POOLED) => {
                    (Trouble::Trap("freed memory that another process has imported"), "pool/free-in-stream-order")
                }
                _ => (Trouble::Trap("freed memory that another process has open"), "ipc/freed-while-open"),
            });
        }
        let process = event.caller.process;
        match event.name() {
            "cuIpcGetMemHandle" | "cuIpcOpenMemHandle" => drop(self.legacy.insert(process)),
            "cuCheckpointProcessCheckpoint" => {
                let target = tracker.processes.iter().find(|(_, other)| Some(other.id.into()) == event.number("pid"));
                if target.is_some_and(|(number, _)| self.legacy.contains(number)) {
                    let text = "checkpointed a process that has used an IPC handle";
                    traps.push((Trouble::Changes(text), "checkpoint/ipc-exporter"));
                }
            }
            _ => {}
        }
        traps
    }

    /// Looks at what a call made.
    pub fn examine_made(&mut self, tracker: &Tracker, id: Id) {
        let object = &tracker.objects[id];
        if object.maker.name == "cuMemPoolImportPointer" && object.hides.is_some() {
            let trouble = Trouble::Changes("imported a pointer that it had imported already");
            self.add(finding(tracker, object.caller.process, object.maker, trouble, Some("pool/import-twice")), || {
                None
            });
        }
    }

    /// Looks at what a process still held when it came to its own end.
    pub fn examine_leftovers(&mut self, tracker: &Tracker, held: &[Id]) {
        for object in held.iter().map(|&id| &tracker.objects[id]) {
            let is_anothers = tracker.objects[object.origin].caller.process != object.caller.process;
            let scenario = match object.resource {
                // Before 595, one free ends every import of a pool pointer.
                Some(Resource::ImportedMemory)
                    if self.list.iter().any(|one| one.scenario == Some("pool/import-twice")) =>
                {
                    continue;
                }
                Some(Resource::ImportedMemory) if is_anothers => "grid/memory-returned",
                Some(Resource::Mapping) if is_anothers => "lifetime/mapping-holds-memory",
                _ => continue,
            };
            let trouble = Trouble::Trap("made an import that was never closed");
            self.add(finding(tracker, object.caller.process, object.maker, trouble, Some(scenario)), || None);
        }
    }

    pub fn finish(mut self) -> Vec<Finding> {
        for (_, refusal) in std::mem::take(&mut self.refused) {
            let log = refusal.log.clone();
            self.add(refusal, || log);
        }
        self.list
    }
}
