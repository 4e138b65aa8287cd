//! The classic allocators, and what frees what.

use std::sync::Arc;

use cushare_cuda::Code;

use super::device::MEMORY;
use crate::Fault;
use crate::os::{Pages, Purpose, Segment};
use crate::pointer::Out;
use crate::space::{CHUNK, Mapping, Span};
use crate::state::{Answer, Buffer, Driver, Handle, Origin, require, valid};

/// Device allocations up to this size are packed into shared blocks, this far apart.
const SMALL: usize = 1 << 20;
pub const ALIGNMENT: usize = 512;
const DEVICE_MAP: u32 = 2;
const IO_MEMORY: u32 = 4;

pub fn no_memory<E>(_: E) -> Code {
    Code::OUT_OF_MEMORY
}

pub fn rounded(size: usize) -> Answer<usize> {
    size.checked_next_multiple_of(CHUNK).filter(|&size| size as u64 <= MEMORY).ok_or(Code::OUT_OF_MEMORY)
}

impl Driver {
    /// Addresses for a segment, or for zeroed host memory if there is none.
    pub fn new_mapping(&mut self, size: usize, segment: Option<Arc<Segment>>) -> Answer<Arc<Mapping>> {
        let free = self.spare.iter().rposition(|pages| pages.size == size && Arc::strong_count(pages) == 1);
        let pages = match free {
            Some(at) => self.spare.remove(at),
            None => Arc::new(Pages::reserve(size, CHUNK, 0).map_err(no_memory)?),
        };
        if segment.is_none() {
            pages.clear(pages.address, size, true).map_err(no_memory)?;
        }
        Ok(Arc::new(Mapping { base: pages.address, size, segment, pages: Some(pages) }))
    }

    pub fn add_buffer(
        &mut self,
        start: usize,
        size: usize,
        mapping: Arc<Mapping>,
        origin: Origin,
        context: Option<Handle>,
    ) -> usize {
        let id = self.new_handle() as u64;
        let buffer = Buffer { start, size, mapping, origin, context, id, sync_memops: false, references: 1 };
        self.buffers.insert(start, Buffer { sync_memops: self.is_managed(&buffer), ..buffer });
        start
    }

    pub fn remove_buffer(&mut self, start: usize) {
        let Some(buffer) = self.buffers.remove(&start) else { return };
        if self.has(Fault::FreeWipes) && matches!(buffer.origin, Origin::Device) {
            let mut span = Span::default();
            span.extend(&buffer.mapping, start, buffer.size.min(CHUNK));
            span.fill(0);
        }
        if self.buffers.values().any(|other| Arc::ptr_eq(&other.mapping, &buffer.mapping)) {
            return;
        }
        self.withdraw(buffer.mapping.base);
        // Work in flight may still use the CPU's memory there. Then the addresses go when that work does.
        let in_use = Arc::strong_count(&buffer.mapping) > 1 && buffer.mapping.segment.is_none();
        if let Some(pages) = buffer.mapping.pages.clone().filter(|_| !in_use) {
            let _ = pages.clear(buffer.mapping.base, buffer.mapping.size, false);
            if !matches!(buffer.origin, Origin::Mapped { .. }) && pages.size <= 16 * CHUNK && self.spare.len() < 16 {
                self.spare.push(pages);
            }
        }
        if let Origin::Pool { pool, .. } = buffer.origin {
            self.collect_pool(pool);
        }
    }

    /// The first gap that fits in a block of this context's small allocations.
    fn gap(&self, context: Handle, size: usize) -> Option<(usize, Arc<Mapping>)> {
        let small = |buffer: &&Buffer| {
            matches!(buffer.origin, Origin::Device) && buffer.context == Some(context) && buffer.size <= SMALL
        };
        let mut places = self.buffers.values().filter(small).flat_map(|buffer| {
            [buffer.mapping.base, buffer.end().next_multiple_of(ALIGNMENT)].map(|start| (start, buffer))
        });
        let fits = |&(start, neighbour): &(usize, &Buffer)| {
            let clear = self.buffers.range(..start + size).next_back().is_none_or(|(_, before)| before.end() <= start);
            clear && start + size <= neighbour.mapping.base + neighbour.mapping.size
        };
        places.find(fits).map(|(start, neighbour)| (start, neighbour.mapping.clone()))
    }

    fn allocating(&mut self, out: Out<usize>) -> Answer<Handle> {
        let context = self.current()?;
        out.check()?;
        self.forbid_during_capture().map(|()| context)
    }

    pub fn allocate(&mut self, out: Out<usize>, size: usize) -> Answer {
        let context = self.allocating(out)?;
        valid(size > 0)?;
        let (start, mapping) = match (size <= SMALL).then(|| self.gap(context, size)).flatten() {
            Some(gap) => gap,
            None => {
                let segment = Segment::create(Purpose::Block, rounded(size)?, Some(self.device_of(context)))
                    .map_err(no_memory)?;
                let mapping = self.new_mapping(segment.size(), Some(Arc::new(segment.defer_fills())))?;
                (mapping.base, mapping)
            }
        };
        out.set(self.add_buffer(start, size, mapping, Origin::Device, Some(context)))
    }

    pub fn allocate_pitch(
        &mut self,
        out: Out<usize>,
        pitch: Out<usize>,
        width: usize,
        rows: usize,
        element: u32,
    ) -> Answer {
        self.current()?;
        valid([4, 8, 16].contains(&element))?;
        let padded = width.checked_next_multiple_of(ALIGNMENT).ok_or(Code::OUT_OF_MEMORY)?;
        pitch.set(padded)?;
        self.allocate(out, padded.checked_mul(rows).ok_or(Code::OUT_OF_MEMORY)?)
    }

    fn allocate_on_host(&mut self, out: Out<usize>, size: usize, origin: Origin) -> Answer {
        let context = self.allocating(out)?;
        if size == 0 {
            return out.set(0);
        }
        let mapping = self.new_mapping(rounded(size)?, None)?;
        out.set(self.add_buffer(mapping.base, size, mapping, origin, Some(context)))
    }

    pub fn allocate_managed(&mut self, out: Out<usize>, size: usize, flags: u32) -> Answer {
        self.unified()?;
        valid(matches!(flags, 1 | 2))?;
        self.allocate_on_host(out, size, Origin::Managed)
    }

    pub fn allocate_pinned(&mut self, out: Out<usize>, size: usize, flags: u32) -> Answer {
        self.current()?;
        valid(flags < 8)?;
        self.allocate_on_host(out, size, Origin::Pinned { flags: flags | DEVICE_MAP })
    }

    pub fn allocate_host(&mut self, out: Out<usize>, size: usize) -> Answer {
        self.allocate_pinned(out, size, 0)
    }

    pub fn register(&mut self, address: usize, size: usize, flags: u32) -> Answer {
        let context = self.current()?;
        valid(flags < 16 && address != 0 && size != 0)?;
        let end = address.checked_add(size).ok_or(Code::INVALID_VALUE)?;
        if let Some((_, overlap)) = self.buffers.range(..end).next_back().filter(|(_, buffer)| buffer.end() > address) {
            return Err(if matches!(overlap.origin, Origin::Registered { .. }) {
                Code::HOST_MEMORY_ALREADY_REGISTERED
            } else {
                Code::INVALID_VALUE
            });
        }
        let spare = self.spare.iter().any(|pages| address.wrapping_sub(pages.address) < pages.size);
        valid(
            flags & IO_MEMORY == 0
                && !spare
                && self.reservation_round(address, 1).is_none()
                && Pages::are_mapped(address, size),
        )?;
        let mapping = Arc::new(Mapping { base: address, size, segment: None, pages: None });
        self.add_buffer(address, size, mapping, Origin::Registered { flags: flags | DEVICE_MAP }, Some(context));
        Ok(())
    }

    pub fn unregister(&mut self, address: usize) -> Answer {
        valid(address != 0)?;
        require(self.buffer_at(address).is_some(), Code::HOST_MEMORY_NOT_REGISTERED)?;
        self.release_when_idle(address, |origin| matches!(origin, Origin::Registered { .. }))
    }

    /// Frees the buffer that starts here, if it is of a kind that the call is for.
    pub fn release_if(&mut self, address: usize, accepts: impl Fn(&Origin) -> bool) -> Answer {
        valid(self.buffer_at(address).is_some_and(|buffer| buffer.start == address && accepts(&buffer.origin)))?;
        match self.buffers.get_mut(&address) {
            Some(buffer) if buffer.references > 1 => buffer.references -= 1,
            _ => self.remove_buffer(address),
        }
        Ok(())
    }

    /// The same, once the buffer's context has no work left. Pool memory has no context, and so does not wait.
    pub fn release_when_idle(&mut self, address: usize, accepts: impl Fn(&Origin) -> bool) -> Answer {
        let last = self.buffers.get(&address).filter(|buffer| accepts(&buffer.origin) && buffer.references == 1);
        if let Some(context) = last.and_then(|buffer| buffer.context) {
            self.idle(context)?;
        }
        self.release_if(address, accepts)
    }

    /// It needs no current context: the pointer has its own.
    pub fn free(&mut self, address: usize) -> Answer {
        require(!self.faulted, Code::ILLEGAL_ADDRESS)?;
        if address == 0 {
            return Ok(());
        }
        self.forbid_during_capture()?;
        let imports = self.has(Fault::FreeTakesImports);
        self.release_when_idle(address, |origin| match origin {
            Origin::Device | Origin::Managed | Origin::Pool { .. } => true,
            Origin::Opened(_) => imports,
            _ => false,
        })
    }

    pub fn free_host(&mut self, address: usize) -> Answer {
        if address == 0 {
            Ok(())
        } else {
            self.release_when_idle(address, |origin| matches!(origin, Origin::Pinned { .. }))
        }
    }

    pub fn free_async(&mut self, address: usize, stream: Handle) -> Answer {
        self.stream(stream)?;
        self.outside_capture(stream, "a free")?;
        self.forbid_during_capture()?;
        if address == 0 {
            return Ok(());
        }
        let any_allocator = self.model.at_least(&[595]);
        let managed = self.buffers.get(&address).is_some_and(|buffer| matches!(buffer.origin, Origin::Managed));
        require(any_allocator || !managed, Code::NOT_SUPPORTED)?;
        self.release_if(address, |origin| match origin {
            Origin::Device | Origin::Pool { .. } => true,
            Origin::Managed | Origin::Pinned { .. } => any_allocator,
            _ => false,
        })
    }
}
