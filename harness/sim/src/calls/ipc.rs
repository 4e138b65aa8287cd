//! Legacy IPC of memory.
//!
//! A handle names its exporter and an address there, not the memory. So it dies with the exporter, and a stale one
//! opens whatever is exported at that address next.

use std::sync::atomic::Ordering::SeqCst;

use cushare_cuda::Code;
use cushare_cuda::abi::Blob;

use super::allocate::no_memory;
use super::share::{pack, unpack};
use crate::Fault;
use crate::os::{Purpose, Segment};
use crate::pointer::Out;
use crate::state::{Answer, Driver, Handle, Origin, require, valid};

const MAGIC: u64 = u64::from_le_bytes(*b"ipc-mem ");

impl Driver {
    /// 32-bit processes get the code for having no context.
    pub fn ipc_context(&self) -> Answer<Handle> {
        self.unified().map_err(|_| Code::INVALID_CONTEXT).and_then(|()| self.current())
    }

    /// Processes are told apart by their ids as they see them, so two that are both PID 1 pass for one.
    pub fn is_own_export(&self, pid: u64) -> bool {
        pid == u64::from(std::process::id())
    }

    /// Takes a block that is being freed off the list of exports.
    pub fn withdraw(&mut self, base: usize) {
        for [address, _] in
            self.exports.iter().flat_map(Segment::slots).filter(|[address, _]| address.load(SeqCst) == base as u64)
        {
            address.store(0, SeqCst);
        }
    }

    pub fn ipc_export(&mut self, out: Out<Blob>, address: usize) -> Answer {
        valid(address != 0)?;
        out.check()?;
        self.ipc_context()?;
        let buffer = self.buffer_at(address).ok_or(Code::INVALID_VALUE)?.clone();
        valid(match buffer.origin {
            Origin::Device => true,
            Origin::Managed => self.has(Fault::IpcExportsManaged),
            Origin::Opened(_) => self.has(Fault::IpcReExports),
            _ => false,
        })?;
        let exports =
            self.exports.take().map_or_else(|| Segment::create(Purpose::Exports, 0, None), Ok).map_err(no_memory)?;
        let (exports, base) = (self.exports.insert(exports), buffer.mapping.base as u64);
        let slot = |wanted: u64| exports.slots().iter().find(|[address, _]| address.load(SeqCst) == wanted);
        let [address, id] = slot(base).or_else(|| slot(0)).ok_or(Code::OUT_OF_MEMORY)?;
        if let Some(segment) = &buffer.mapping.segment {
            segment.expose();
            id.store(segment.id, SeqCst);
            address.store(base, SeqCst);
        }
        out.set(pack([
            MAGIC,
            std::process::id().into(),
            exports.id,
            base,
            buffer.start as u64 - base,
            buffer.size as u64,
            buffer.id,
            0,
        ]))
    }

    pub fn ipc_open(&mut self, out: Out<usize>, handle: Blob, flags: u32) -> Answer {
        self.open(out, handle, flags, true)
    }

    /// The first version of the symbol does not count references.
    pub fn ipc_open_once(&mut self, out: Out<usize>, handle: Blob, flags: u32) -> Answer {
        self.open(out, handle, flags, false)
    }

    fn open(&mut self, out: Out<usize>, handle: Blob, flags: u32, counted: bool) -> Answer {
        valid(flags == 1 || self.has(Fault::IpcIgnoresFlags))?;
        let (context, words) = (self.ipc_context()?, unpack(handle));
        let [magic, pid, exports, base, offset, size, ..] = words;
        out.check()?;
        valid(magic == MAGIC)?;
        require(!self.is_own_export(pid) || self.has(Fault::IpcOpensAtHome), Code::INVALID_CONTEXT)?;
        let is_open = |origin: &Origin| matches!(origin, Origin::Opened(known) if **known == words);
        let is_repeat = self.buffers.values().any(|buffer| is_open(&buffer.origin));
        let more = u32::from(is_repeat && !self.has(Fault::IpcNotCounted));
        if let Some(open) = self.buffers.values_mut().find(|buffer| is_open(&buffer.origin)) {
            require(open.context == Some(context), Code::INVALID_HANDLE)?;
            require(counted, Code::ALREADY_MAPPED)?;
            open.references += more;
            return out.set(open.start);
        }
        let exports = Segment::open(exports, Purpose::Exports, None).map_err(|_| Code::INVALID_HANDLE)?;
        let [_, id] =
            exports.slots().iter().find(|[address, _]| address.load(SeqCst) == base).ok_or(Code::INVALID_VALUE)?;
        let segment = Segment::open(id.load(SeqCst), Purpose::Block, None).map_err(|_| Code::INVALID_VALUE)?;
        valid(
            segment.device().and_then(|device| self.ordinal(device)).is_some()
                && offset + size <= segment.size() as u64,
        )?;
        // The whole block is mapped, once, however many of its buffers are opened.
        let mut opened = self.buffers.values().filter(|buffer| matches!(buffer.origin, Origin::Opened(_)));
        let known = opened.find(|buffer| buffer.mapping.segment.as_ref().is_some_and(|mapped| mapped.id == segment.id));
        let mapping = match known
            .map(|buffer| buffer.mapping.clone())
            .filter(|mapping| !self.buffers.contains_key(&(mapping.base + offset as usize)))
        {
            Some(mapping) => mapping,
            None => self.new_mapping(segment.size(), Some(self.shared_or_copied(segment, Fault::IpcCopies)?))?,
        };
        out.set(self.add_buffer(
            mapping.base + offset as usize,
            size as usize,
            mapping,
            Origin::Opened(words.into()),
            Some(context),
        ))
    }

    pub fn ipc_close(&mut self, address: usize) -> Answer {
        self.ipc_context()?;
        let before = self.buffers.get(&address).cloned();
        self.release_when_idle(address, |origin| matches!(origin, Origin::Opened(_)))?;
        match before {
            Some(buffer) if self.has(Fault::IpcCloseKeepsMapping) => _ = self.buffers.entry(address).or_insert(buffer),
            Some(buffer) if self.has(Fault::IpcCloseLeaks) => std::mem::forget(buffer),
            _ => {}
        }
        Ok(())
    }
}
