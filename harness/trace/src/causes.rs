//! The scenario that has the cause of a failure, where the trace shows it.

use cushare_cuda::{Code, Kind};

use crate::format::FABRIC;
use crate::objects::Object;
use crate::signature::Purpose;
use crate::tracker::{Event, Operand, Tracker};

pub const AFTER_FORK: &str = "fork/after-context";

pub fn cause(tracker: &Tracker, event: &Event<'_>) -> Option<&'static str> {
    let caller = event.caller;
    if !caller.is_initialised() {
        let is_forked = tracker.initialised_parent(caller.process).is_some();
        return Some(if is_forked { AFTER_FORK } else { "init/before-init" });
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
