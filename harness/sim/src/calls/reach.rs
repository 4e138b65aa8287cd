//! From an address to memory: who can reach what.

use std::sync::Arc;

use cushare_cuda::Code;

use super::MANAGED;
use crate::Fault;
use crate::os::Pages;
use crate::space::Span;
use crate::state::{Answer, Buffer, Driver, Handle, NO_ACCESS, Origin, READ, READ_WRITE, valid};

pub const REGISTER_READ_ONLY: u32 = 8;

impl Buffer {
    pub fn end(&self) -> usize {
        self.start + self.size
    }

    /// An IPC import belongs to the context that opened it. Of the others' calls, only copies find it.
    pub fn is_opened_outside(&self, context: Handle) -> bool {
        matches!(self.origin, Origin::Opened(_)) && self.context != Some(context)
    }

    /// The GPU that its memory is on. `None` for the host's memory, and for managed memory.
    pub fn home(&self) -> Option<usize> {
        self.mapping.segment.as_ref()?.device()
    }
}

impl Driver {
    pub fn buffer_at(&self, address: usize) -> Option<&Buffer> {
        let buffer = self
            .buffers
            .range(..=address)
            .next_back()
            .map(|(_, buffer)| buffer)
            .filter(|buffer| address < buffer.end())?;
        // Before unified addressing, each context had an address space of its own.
        (self.model.cuda() >= 4000 || buffer.context == self.top()).then_some(buffer)
    }

    pub fn reservation_round(&self, address: usize, size: usize) -> Option<&Arc<Pages>> {
        let (_, pages) = self.reservations.range(..=address).next_back()?;
        (address.checked_add(size.max(1))? <= pages.address + pages.size).then_some(pages)
    }

    pub fn is_managed(&self, buffer: &Buffer) -> bool {
        match buffer.origin {
            Origin::Managed => true,
            Origin::Pool { pool, .. } => self.pools[&pool].properties.kind == MANAGED,
            _ => false,
        }
    }

    pub fn is_on_host(&self, buffer: &Buffer) -> bool {
        buffer.home().is_none() && !self.is_managed(buffer)
    }

    /// What one GPU may do with a buffer.
    pub fn access(&self, buffer: &Buffer, device: usize) -> u32 {
        let is_cut_off = |(a, b)| [(Some(a), b), (Some(b), a)].contains(&(buffer.home(), device));
        match &buffer.origin {
            _ if self.model.broken_link.is_some_and(is_cut_off) => NO_ACCESS,
            Origin::Mapped { access, .. } if access.gpus[device] == READ && self.has(Fault::ReadOnlyIgnored) => {
                READ_WRITE
            }
            Origin::Mapped { access, .. } => access.gpus[device],
            Origin::Pool { pool, .. } if !self.is_managed(buffer) => self.pools[pool].access.gpus[device],
            Origin::Registered { flags } if flags & REGISTER_READ_ONLY != 0 => READ,
            _ => READ_WRITE,
        }
    }

    /// The buffers that cover a range. Only VMM mappings join up.
    pub fn cover(&self, address: usize, size: usize) -> Answer<Vec<&Buffer>> {
        let end = address.checked_add(size).ok_or(Code::INVALID_VALUE)?;
        let mut buffers = vec![self.buffer_at(address).ok_or(Code::INVALID_VALUE)?];
        while let Some(last) = buffers.last().filter(|last| last.end() < end) {
            let next = self.buffers.get(&last.end()).ok_or(Code::INVALID_VALUE)?;
            valid([last, &next].iter().all(|buffer| matches!(buffer.origin, Origin::Mapped { .. })))?;
            buffers.push(next);
        }
        Ok(buffers)
    }

    /// A range for a copy or a memset, which the driver checks against its buffers.
    pub fn checked(&self, context: Handle, address: usize, size: usize, needed: u32) -> Answer<Span> {
        let buffers = self.cover(address, size)?;
        let mixed = buffers.iter().any(|buffer| buffer.home().is_none() != buffers[0].home().is_none());
        valid(!mixed || self.model.at_least(&[550, 54, 14]))?;
        let mut span = Span::default();
        for buffer in buffers {
            valid(self.access(buffer, self.device_of(context)) >= needed)?;
            let start = address.max(buffer.start);
            span.extend(&buffer.mapping, start, (address + size).min(buffer.end()) - start);
        }
        Ok(span)
    }

    /// A range for a kernel, which only the page tables limit. `None` is a fault.
    pub fn unchecked(&self, context: Handle, mut address: usize, size: usize, needed: u32) -> Option<Span> {
        let (end, device, mut span) = (address.checked_add(size)?, self.device_of(context), Span::default());
        while address < end {
            let buffer =
                self.buffers.values().find(|buffer| address.wrapping_sub(buffer.mapping.base) < buffer.mapping.size)?;
            let remote = matches!(buffer.origin, Origin::Device) && buffer.home() != Some(device);
            let linked = buffer.context.is_some_and(|owner| self.contexts[&context].peers.contains(&owner));
            if (if remote && !linked { NO_ACCESS } else { self.access(buffer, device) }) < needed {
                return None;
            }
            let stop = end.min(buffer.mapping.base + buffer.mapping.size);
            span.extend(&buffer.mapping, address, stop - address);
            address = stop;
        }
        Some(span)
    }
}
