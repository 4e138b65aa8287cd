//! Virtual memory management. None of it needs a context, and none of it ends with one.

use std::sync::Arc;

use cushare_cuda::Code;
use cushare_cuda::abi::{AccessDesc, AllocationProps, Location};

use super::allocate::{no_memory, rounded};
use super::share::export_descriptor;
use super::{DESCRIPTOR, DEVICE, FABRIC, HOST, HOST_NUMA, PINNED};
use crate::Fault;
use crate::os::{Field, Pages, Purpose, Segment};
use crate::pointer::{In, Out};
use crate::space::{CHUNK, Mapping};
use crate::state::{
    Access, Allocation, Answer, Driver, Handle, MOST_GPUS, NO_ACCESS, Origin, READ, READ_WRITE, require, valid,
};

impl Driver {
    /// The GPU that a location names, or `None` for the host, which has one NUMA node.
    pub fn place(&self, location: Location) -> Answer<Option<usize>> {
        match location.kind {
            DEVICE => self.device(location.id).map(Some),
            HOST | HOST_NUMA => {
                valid(self.model.cuda() >= 12020 && (location.kind == HOST || location.id == 0)).map(|()| None)
            }
            _ => Err(Code::INVALID_VALUE),
        }
    }

    /// Where new memory goes, if it can be had there with these handle types.
    pub fn exportable_place(&self, location: Location, handle_types: u32) -> Answer<Option<usize>> {
        self.unified()?;
        valid(handle_types & !(DESCRIPTOR | FABRIC) == 0 && (location.kind != HOST || handle_types == 0))?;
        self.place(location)
    }

    pub fn location_of(&self, segment: &Segment) -> Location {
        Location {
            kind: segment.get(Field::Location) as u32,
            id: segment.device().and_then(|device| self.ordinal(device)).unwrap_or(0),
        }
    }

    fn allocation(&self, handle: u64) -> Answer<Arc<Allocation>> {
        self.unified()?;
        self.allocations.get(&(handle as Handle)).map(|(allocation, _)| allocation.clone()).ok_or(Code::INVALID_VALUE)
    }

    fn hand_out(&mut self, out: Out<u64>, allocation: Arc<Allocation>) -> Answer {
        out.set(allocation.handle as u64)?;
        self.allocations.entry(allocation.handle).or_insert((allocation, 0)).1 += 1;
        Ok(())
    }

    pub fn granularity(&mut self, out: Out<usize>, properties: In<AllocationProps>, option: u32) -> Answer {
        self.unified()?;
        let location = properties.get()?.location;
        valid(option <= 1)?;
        if matches!(location.kind, DEVICE | HOST | HOST_NUMA) && self.model.cuda() < 12020 {
            self.place(location)?;
        }
        out.set(CHUNK)
    }

    pub fn create(&mut self, out: Out<u64>, size: usize, properties: In<AllocationProps>, flags: u64) -> Answer {
        self.unified()?;
        let (out, properties) = (out.check()?, properties.get()?);
        valid(flags == 0 && properties.kind == PINNED && size > 0 && size.is_multiple_of(CHUNK))?;
        let device = self.exportable_place(properties.location, properties.handle_types)?;
        // The device says that it has fabric handles, but there is no IMEX channel.
        require(properties.handle_types & FABRIC == 0, Code::NOT_PERMITTED)?;
        let segment = Segment::create(Purpose::Allocation, rounded(size)?, device).map_err(no_memory)?.defer_fills();
        // Plain host memory ends up on some node.
        segment.set(Field::Location, device.map_or(HOST_NUMA, |_| DEVICE).into());
        let (handle, properties) =
            (self.new_handle(), AllocationProps { location: self.location_of(&segment), ..properties });
        self.hand_out(out, Arc::new(Allocation { handle, segment: Arc::new(segment), properties }))
    }

    pub fn release(&mut self, handle: u64) -> Answer {
        let handle = self.allocation(handle)?.handle;
        self.allocations.entry(handle).and_modify(|(_, references)| *references -= 1);
        self.allocations.retain(|_, (_, references)| *references > 0);
        if self.has(Fault::ReleaseUnmaps) {
            self.buffers.retain(
                |_, buffer| !matches!(&buffer.origin, Origin::Mapped { allocation, .. } if allocation.handle == handle),
            );
        }
        Ok(())
    }

    pub fn retain(&mut self, out: Out<u64>, address: usize) -> Answer {
        match self.buffer_at(address).map(|buffer| &buffer.origin) {
            Some(Origin::Mapped { allocation, .. }) => self.hand_out(out, allocation.clone()),
            _ => Err(Code::INVALID_VALUE),
        }
    }

    pub fn properties(&mut self, out: Out<AllocationProps>, handle: u64) -> Answer {
        out.set(self.allocation(handle)?.properties)
    }

    pub fn export(&mut self, out: Out<u8>, handle: u64, kind: u32, flags: u64) -> Answer {
        let allocation = self.allocation(handle)?;
        valid(
            flags == 0
                && kind == DESCRIPTOR
                && (allocation.properties.handle_types & kind != 0 || self.has(Fault::VmmExportsPrivate)),
        )?;
        if self.has(Fault::ExportLeaks) {
            std::mem::forget(allocation.clone());
        }
        export_descriptor(out, &allocation.segment)
    }

    /// An import has no handle types, so it cannot be exported again.
    pub fn import(&mut self, out: Out<u64>, shareable: In<u8>, kind: u32) -> Answer {
        self.unified()?;
        out.check()?;
        let segment = self.shared_segment(shareable, kind, Purpose::Allocation)?;
        let properties =
            AllocationProps { kind: PINNED, location: self.location_of(&segment), ..AllocationProps::default() };
        let (handle, segment) = (self.new_handle(), self.shared_or_copied(segment, Fault::VmmCopies)?);
        self.hand_out(out, Arc::new(Allocation { handle, segment, properties }))
    }

    pub fn reserve(&mut self, out: Out<usize>, size: usize, alignment: usize, wish: usize, flags: u64) -> Answer {
        self.unified()?;
        out.check()?;
        valid(flags == 0 && size > 0 && (size | wish).is_multiple_of(CHUNK) && alignment.count_ones() <= 1)?;
        let pages = Pages::reserve(size, alignment.max(CHUNK), wish).map_err(no_memory)?;
        out.set(pages.address)?;
        self.reservations.insert(pages.address, Arc::new(pages));
        Ok(())
    }

    pub fn free_addresses(&mut self, address: usize, size: usize) -> Answer {
        valid(self.reservations.get(&address).is_some_and(|pages| pages.size == size))?;
        valid(self.buffers.range(address..address + size).next().is_none() || self.has(Fault::AddressFreeWhileMapped))?;
        self.reservations.remove(&address);
        Ok(())
    }

    /// An allocation is mapped whole or not at all.
    pub fn map(&mut self, address: usize, size: usize, offset: usize, handle: u64, flags: u64) -> Answer {
        let allocation = self.allocation(handle)?;
        valid(flags == 0)?;
        require(offset == 0 && size == allocation.segment.size(), Code::NOT_SUPPORTED)?;
        let pages = self.reservation_round(address, size).cloned().ok_or(Code::INVALID_VALUE)?;
        valid(
            address.is_multiple_of(CHUNK)
                && self.buffers.range(..address + size).next_back().is_none_or(|(_, before)| before.end() <= address),
        )?;
        let mapping =
            Arc::new(Mapping { base: address, size, segment: Some(allocation.segment.clone()), pages: Some(pages) });
        let access = Access {
            gpus: [if self.has(Fault::MapGrantsAccess) { READ_WRITE } else { NO_ACCESS }; MOST_GPUS],
            host: NO_ACCESS,
        };
        self.add_buffer(address, size, mapping, Origin::Mapped { allocation, access }, None);
        Ok(())
    }

    /// Holes in the range are no error, but cutting a mapping is.
    pub fn unmap(&mut self, address: usize, size: usize) -> Answer {
        valid(size > 0 && self.reservation_round(address, size).is_some())?;
        let cut = |edge: usize| self.buffer_at(edge).is_some_and(|buffer| buffer.start != edge);
        valid(!cut(address) && !cut(address + size))?;
        let starts: Vec<usize> = self.buffers.range(address..address + size).map(|(&start, _)| start).collect();
        starts.into_iter().for_each(|start| self.remove_buffer(start));
        Ok(())
    }

    pub fn set_access(&mut self, address: usize, size: usize, grants: In<AccessDesc>, count: usize) -> Answer {
        self.unified()?;
        valid(count > 0 && size > 0)?;
        (0..count).try_for_each(|at| self.grant(address, size, grants.at(at)?))
    }

    fn grant(&mut self, address: usize, size: usize, grant: AccessDesc) -> Answer {
        let device = self.place(grant.location).map_err(|_| Code::INVALID_VALUE)?;
        let buffers = self.cover(address, size)?;
        let whole = buffers[0].start == address && buffers.last().is_some_and(|last| last.end() == address + size);
        valid(
            whole
                && matches!(buffers[0].origin, Origin::Mapped { .. })
                && matches!(grant.flags, NO_ACCESS | READ | READ_WRITE),
        )?;
        // The CPU cannot be let into a GPU's memory.
        require(
            device.is_some() || grant.flags == NO_ACCESS || buffers.iter().all(|buffer| buffer.home().is_none()),
            Code::NOT_SUPPORTED,
        )?;
        let shut_out = grant.flags == NO_ACCESS || (device.is_none() && self.has(Fault::HostAccessLost));
        for (_, buffer) in self.buffers.range_mut(address..address + size) {
            let (Origin::Mapped { allocation, access }, Some(pages)) = (&mut buffer.origin, &buffer.mapping.pages)
            else {
                continue;
            };
            *device.map_or(&mut access.host, |device| &mut access.gpus[device]) = grant.flags;
            match device {
                Some(_) => Ok(()),
                None if shut_out => pages.clear(buffer.start, buffer.size, false),
                None => {
                    allocation.segment.expose();
                    allocation.segment.show(pages, buffer.start, grant.flags == READ_WRITE)
                }
            }
            .map_err(no_memory)?;
        }
        Ok(())
    }

    pub fn get_access(&mut self, out: Out<u64>, location: In<Location>, address: usize) -> Answer {
        let location = location.get()?;
        let device = self.place(location).map_err(|_| Code::INVALID_DEVICE)?;
        let Origin::Mapped { access, .. } = self.buffer_at(address).ok_or(Code::INVALID_VALUE)?.origin else {
            return out.set(0);
        };
        out.set(u64::from(match device {
            Some(device) => access.gpus[device],
            // With no grant of its own, the plain host location answers for the device of that id.
            None if location.kind == HOST && access.host == NO_ACCESS => {
                self.device(location.id).map_or(NO_ACCESS, |device| access.gpus[device])
            }
            None => access.host,
        }))
    }
}
