//! What one process's driver keeps.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::thread::ThreadId;

use cushare_cuda::Code;

use crate::os::{Pages, Segment};
use crate::space::Mapping;
use crate::work::{Mark, Queue};
use crate::{Fault, Model};

pub type Answer<T = ()> = Result<T, Code>;

/// Not a result: the call must wait, and is made again once the streams have moved on.
pub const AGAIN: Code = Code(u32::MAX);

/// A context, stream, event, pool, module or allocation, as the caller knows it.
pub type Handle = usize;

pub const MOST_GPUS: usize = 8;
pub const NO_ACCESS: u32 = 0;
pub const READ: u32 = 1;
pub const READ_WRITE: u32 = 3;

#[derive(Debug, Default)]
pub struct Driver {
    pub model: Model,
    /// The GPUs that this process sees, by ordinal. Empty before `cuInit`.
    pub devices: Vec<usize>,
    /// A kernel has faulted, which no context of the process survives.
    pub faulted: bool,
    pub contexts: BTreeMap<Handle, Context>,
    /// Each thread's stack of contexts.
    pub stacks: HashMap<ThreadId, Vec<Handle>>,
    /// Which captures each thread heeds, where that is not all.
    pub capture_modes: HashMap<ThreadId, u32>,
    /// By address.
    pub buffers: BTreeMap<usize, Buffer>,
    pub reservations: BTreeMap<usize, Arc<Pages>>,
    /// Addresses that were freed, and are handed out again first.
    pub spare: Vec<Arc<Pages>>,
    /// With their reference counts.
    pub allocations: HashMap<Handle, (Arc<Allocation>, u32)>,
    pub pools: BTreeMap<Handle, Pool>,
    /// The addresses of a pool that was destroyed are still mapped, and the next pool to need addresses gets them.
    pub leaked_mapping: bool,
    /// Each GPU's default pool, and its current one.
    pub device_pools: HashMap<usize, (Handle, Handle)>,
    /// A context's null stream has the context's handle.
    pub streams: BTreeMap<Handle, Stream>,
    pub events: HashMap<Handle, Event>,
    /// The context of each.
    pub modules: HashMap<Handle, Handle>,
    pub exports: Option<Segment>,
    pub event_page: Option<Arc<Segment>>,
    pub serial: usize,
}

#[derive(Debug, Default)]
pub struct Context {
    pub device: usize,
    pub primary: bool,
    pub alive: bool,
    /// Retains of a primary context; attachments of any other.
    pub references: u32,
    pub peers: Vec<Handle>,
}

/// Who may touch some memory.
#[derive(Debug, Clone, Copy, Default)]
pub struct Access {
    pub gpus: [u32; MOST_GPUS],
    pub host: u32,
}

/// A range of addresses that the driver knows as one thing.
#[derive(Debug, Clone)]
pub struct Buffer {
    pub start: usize,
    pub size: usize,
    /// Small buffers share one.
    pub mapping: Arc<Mapping>,
    pub origin: Origin,
    /// Pool and VMM memory belongs to no context.
    pub context: Option<Handle>,
    pub id: u64,
    pub sync_memops: bool,
    /// How often an import is open.
    pub references: u32,
}

#[derive(Debug, Clone)]
pub enum Origin {
    Device,
    Managed,
    Pinned {
        flags: u32,
    },
    Registered {
        flags: u32,
    },
    /// With the handle's bytes.
    Opened(Box<[u64; 8]>),
    Pool {
        pool: Handle,
        offset: u64,
    },
    Mapped {
        allocation: Arc<Allocation>,
        access: Access,
    },
}

#[derive(Debug)]
pub struct Allocation {
    pub handle: Handle,
    pub segment: Arc<Segment>,
    pub properties: cushare_cuda::abi::AllocationProps,
}

#[derive(Debug)]
pub struct Pool {
    pub segment: Segment,
    pub properties: cushare_cuda::abi::PoolProps,
    pub access: Access,
    pub imported: bool,
    pub exported: bool,
    /// An imported host pool's memory was mapped for a GPU as it arrived, and that mapping is never undone.
    pub leaks_mapping: bool,
    /// At 0 it lives on only for its allocations.
    pub references: u32,
    /// The three reuse policies, then the release threshold.
    pub settings: [u64; 4],
    /// The most that it has reserved, and used.
    pub peaks: [u64; 2],
}

#[derive(Debug, Default)]
pub struct Stream {
    pub context: Handle,
    /// It waits for the null stream, and the null stream for it.
    pub blocking: bool,
    pub destroyed: bool,
    pub queue: Queue,
    pub capture: Option<Capture>,
    /// Whose per-thread default stream it is.
    pub thread: Option<ThreadId>,
}

#[derive(Debug, Clone, Copy)]
pub struct Capture {
    pub mode: u32,
    pub thread: ThreadId,
    pub invalidated: bool,
}

#[derive(Debug)]
pub struct Event {
    pub context: Handle,
    pub flags: u32,
    pub last: Option<Mark>,
    /// An interprocess event's page and slot.
    pub shared: Option<(Arc<Segment>, usize)>,
    pub imported: bool,
}

pub fn require(condition: bool, otherwise: Code) -> Answer {
    if condition { Ok(()) } else { Err(otherwise) }
}

pub fn valid(condition: bool) -> Answer {
    require(condition, Code::INVALID_VALUE)
}

impl Driver {
    pub fn has(&self, fault: Fault) -> bool {
        let here = || {
            self.top()
                .and_then(|context| self.contexts.get(&context))
                .map(|context| context.device)
                .or(self.devices.first().copied())
        };
        self.model.only_on.is_none_or(|gpu| here() == Some(gpu)) && crate::strike::strikes(&self.model, fault)
    }

    /// Looks like a pointer, and leaves room for a module's functions behind it.
    pub fn new_handle(&mut self) -> Handle {
        self.serial += 1;
        0x1000_0000 + self.serial * 16
    }

    pub fn device(&self, ordinal: i32) -> Answer<usize> {
        usize::try_from(ordinal).ok().and_then(|ordinal| self.devices.get(ordinal).copied()).ok_or(Code::INVALID_DEVICE)
    }

    pub fn ordinal(&self, device: usize) -> Option<i32> {
        self.devices.iter().position(|&visible| visible == device).map(|ordinal| ordinal as i32)
    }

    /// VMM and pools need unified addressing, which a 32-bit process lacks.
    pub fn unified(&self) -> Answer {
        require(usize::BITS == 64, Code::NOT_SUPPORTED)
    }
}
