//! Which calls are recorded, and what is kept of each. It all follows from the call table.

use cushare_cuda::{Api, ArgKind, BLOB, Call, Effect, Kind, Layout, Param, Resource, Traits, table};

use crate::format::{Capture, Keep, entry};

/// Before CUDA 4.0, the symbols with no `_v2` took 32-bit addresses.
const WIDE_SINCE: u32 = 4000;
/// The integer arguments that x86-64 passes in registers. A struct goes after them, on the stack.
const REGISTERS: u8 = 6;

/// Why a call is recorded.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Export,
    Import,
    Make,
    Release,
    /// It changes an object's access or settings.
    Adjust,
    UseEvent,
    /// A copy or a memset.
    Touch,
    Synchronise,
    EndContext,
    Initialise,
    Checkpoint,
}

/// One of the driver's symbols.
#[derive(Debug)]
pub struct Symbol {
    pub name: String,
    /// `None` if its calls are not recorded.
    pub signature: Option<Signature>,
}

#[derive(Debug)]
pub struct Signature {
    pub call: &'static Call,
    pub purpose: Purpose,
    /// Set if it is an older version than the table's.
    pub older_symbol: Option<String>,
    /// Its null stream is the thread's own.
    pub is_per_thread: bool,
    pub captures: Vec<(&'static Param, Capture)>,
}

/// Whether objects of this kind are made to be given to another process.
pub fn travels(kind: Kind) -> bool {
    matches!(kind, Kind::IpcHandle | Kind::PoolHandle | Kind::FabricHandle | Kind::Descriptor)
}

fn is_followed(resource: Resource) -> bool {
    use Kind::*;
    let kind_is = matches!(resource.kind(), Pointer | Allocation | Pool | Event | ExternalMemory | ExternalSemaphore);
    kind_is && resource != Resource::Registration
}

fn purpose(call: &Call) -> Option<Purpose> {
    let takes_one_that_travels =
        call.args().iter().any(|arg| matches!(arg.kind, ArgKind::Object(kind) if travels(kind)));
    let is_a_copy = call.name.starts_with("cuMemcpy") || call.name.starts_with("cuMemset");
    Some(match (call.name, call.effect) {
        // Its calls wait for each other, so they cannot be replayed in turn.
        (name, _) if name.starts_with("cuMulticast") => return None,
        ("cuMemcpy2D" | "cuMemcpyPeer", _) => return None,
        _ if call.out_kind(&Default::default()).is_some_and(travels) => Purpose::Export,
        _ if takes_one_that_travels => Purpose::Import,
        (_, Effect::Makes(resource, _)) if is_followed(resource) => Purpose::Make,
        (_, Effect::Releases(resource)) if is_followed(resource) => Purpose::Release,
        ("cuDeviceGetDefaultMemPool" | "cuDeviceGetMemPool", _) => Purpose::Make,
        ("cuDeviceSetMemPool" | "cuMemPoolTrimTo", _) => Purpose::Adjust,
        _ if call.traits.has(Traits::SETS_ACCESS | Traits::CHANGES_POOL) => Purpose::Adjust,
        ("cuEventRecord" | "cuEventRecordWithFlags" | "cuEventSynchronize" | "cuStreamWaitEvent", _) => {
            Purpose::UseEvent
        }
        _ if is_a_copy => Purpose::Touch,
        ("cuStreamSynchronize" | "cuCtxSynchronize" | "cuCtxSynchronize_v2", _) => Purpose::Synchronise,
        ("cuCtxDestroy" | "cuDevicePrimaryCtxReset", _) => Purpose::EndContext,
        ("cuInit", _) => Purpose::Initialise,
        ("cuCheckpointProcessCheckpoint", _) => Purpose::Checkpoint,
        _ => return None,
    })
}

/// The bytes up to the last member that an argument fills. What follows is reserved.
fn filled_bytes(layout: &Layout) -> usize {
    layout.fields.iter().map(|field| field.offset + field.ctype.size()).max().unwrap_or(0)
}

fn captures(call: &'static Call, purpose: Purpose) -> Vec<(&'static Param, Capture)> {
    let handle_type =
        call.params.iter().position(|param| matches!(param, Param::In(arg, _) if arg.name == "handle_type"));
    let mut captures = Vec::new();
    let mut word = 0;
    for param in call.params {
        let mut keep = |keep, word, bytes: usize, fabric: Option<bool>| {
            let only_if = handle_type.zip(fabric).map(|(at, fabric)| (at as u8, fabric));
            captures.push((param, Capture { keep, word, bytes: bytes as u16, only_if }));
        };
        match param {
            // What a memset writes is the application's data.
            Param::In(arg, _) if purpose == Purpose::Touch && arg.name == "value" => {}
            Param::In(..) | Param::Fixed(..) => keep(Keep::Words, word, 8, None),
            Param::Blob(_) if cfg!(target_arch = "x86_64") => {
                keep(Keep::Words, REGISTERS, BLOB, None);
                continue;
            }
            Param::Blob(_) | Param::BlobRef(_) => keep(Keep::Read, word, BLOB, None),
            Param::InRef(_, ctype) => keep(Keep::Read, word, ctype.size(), None),
            Param::Struct(layout) => {
                keep(Keep::Read, word, filled_bytes(layout), None);
                for field in layout.fields.iter().filter(|field| field.arg.kind == ArgKind::Object(Kind::Descriptor)) {
                    keep(Keep::DescriptorInside, word, field.offset, None);
                }
            }
            Param::InShareable(..) => {
                keep(Keep::Descriptor, word, 0, Some(false));
                keep(Keep::Read, word, BLOB, Some(true));
            }
            Param::Out(Kind::Descriptor, _) | Param::OutShareable => {
                keep(Keep::Written, word, 0, None);
                keep(Keep::NewDescriptor, word, 0, Some(false));
                keep(Keep::Written, word, BLOB, Some(true));
            }
            Param::Out(_, ctype) => keep(Keep::Written, word, ctype.size(), None),
            Param::OutBlob(kind) => keep(Keep::Written, word, kind.size(), None),
            _ => {}
        }
        word += 1;
    }
    captures
}

/// A symbol without the suffix of the per-thread default stream.
fn without_stream_suffix(name: &str) -> &str {
    name.strip_suffix("_ptsz").or(name.strip_suffix("_ptds")).unwrap_or(name)
}

impl Symbol {
    pub fn new(name: &str) -> Self {
        let plain = without_stream_suffix(name);
        let current = table::all().find(|call| call.api == Api::Driver && call.symbol == plain);
        let older = table::find(plain).filter(|call| current.is_none() && call.since >= WIDE_SINCE);
        let signature = current.or(older).and_then(|call| {
            let purpose = purpose(call)?;
            let older_symbol = older.map(|_| plain.into());
            Some(Signature {
                call,
                purpose,
                older_symbol,
                is_per_thread: plain != name,
                captures: captures(call, purpose),
            })
        });
        Self { name: name.into(), signature }
    }

    /// As in `cuda.h`.
    pub fn call_name(&self) -> &str {
        self.name.split('_').next().unwrap_or_default()
    }

    /// What the front library tells the tracer about it.
    pub fn flags(&self) -> u64 {
        match &self.signature {
            None if self.call_name() == "cuGetProcAddress" => entry::GIVES_FUNCTIONS,
            None => 0,
            Some(signature) if signature.purpose == Purpose::Import || signature.call.name == "cuMemFree" => {
                entry::RECORDED | entry::LOOKS_FOR_ENDS
            }
            Some(_) => entry::RECORDED,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_recorded_call_fits_its_entry() {
        let symbols: Vec<Symbol> = table::all().map(|call| Symbol::new(call.symbol)).collect();
        let signatures: Vec<&Signature> = symbols.iter().filter_map(|symbol| symbol.signature.as_ref()).collect();
        assert!(signatures.len() > 50);
        for signature in signatures {
            assert!(signature.captures.len() <= entry::NAME - entry::CAPTURES, "{}", signature.call.name);
            for &(_, capture) in &signature.captures {
                assert_eq!(Capture::unpack(capture.pack()), Some(capture));
            }
        }
    }

    #[test]
    fn a_symbol_with_narrow_addresses_is_not_decoded() {
        assert!(Symbol::new("cuMemAlloc").signature.is_none());
        assert_eq!(Symbol::new("cuIpcOpenMemHandle").signature.unwrap().older_symbol.unwrap(), "cuIpcOpenMemHandle");
        assert!(Symbol::new("cuMemcpyDtoH_v2_ptds").signature.unwrap().is_per_thread);
    }
}
