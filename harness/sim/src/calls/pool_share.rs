//! Sharing a pool, then its pointers.

use cushare_cuda::Code;
use cushare_cuda::abi::{Blob, PoolProps};

use super::device::MEMORY;
use super::pool::plain_properties;
use super::share::{export_descriptor, pack, unpack};
use super::{DESCRIPTOR, FABRIC};
use crate::Fault;
use crate::os::Purpose;
use crate::pointer::{In, Out};
use crate::state::{Answer, Driver, Handle, Origin, READ_WRITE, require, valid};

const MAGIC: u64 = u64::from_le_bytes(*b"pool-ptr");
const WIN32_KMT: u32 = 4;

impl Driver {
    pub fn pool_export(&mut self, out: Out<u8>, handle: Handle, kind: u32, flags: u64) -> Answer {
        let pool = self.pool(handle)?;
        valid(flags == 0 && matches!(kind, DESCRIPTOR | FABRIC) && pool.properties.handle_types & kind != 0)?;
        require(kind == DESCRIPTOR, Code::NOT_PERMITTED)?;
        export_descriptor(out, &pool.segment).map(|()| pool.exported = true)
    }

    /// A process has one import of each pool, with a reference count. It has no handle types and no grants.
    pub fn pool_import(&mut self, out: Out<Handle>, shareable: In<u8>, kind: u32, flags: u64) -> Answer {
        self.unified()?;
        out.check()?;
        valid(flags == 0 && kind != WIN32_KMT)?;
        let segment = self.shared_segment(shareable, kind, Purpose::Pool)?;
        if let Some((&handle, pool)) =
            self.pools.iter_mut().find(|(_, pool)| pool.imported && pool.segment.id == segment.id)
        {
            pool.references += 1;
            return out.set(handle);
        }
        let properties = PoolProps { max_size: (2 * MEMORY) as usize, ..plain_properties(self.location_of(&segment)) };
        out.set(self.add_pool(segment, properties, true))
    }

    /// Only from a pool that was itself exported first.
    pub fn pointer_export(&mut self, out: Out<Blob>, address: usize) -> Answer {
        let buffer = self.buffer_at(address).ok_or(Code::INVALID_VALUE)?;
        let Origin::Pool { pool, offset } = buffer.origin else { return Err(Code::INVALID_VALUE) };
        valid(self.pools[&pool].exported && address == buffer.start)?;
        out.set(pack([MAGIC, self.pools[&pool].segment.id, offset, buffer.size as u64, buffer.id, 0, 0, 0]))
    }

    pub fn pointer_import(&mut self, out: Out<usize>, handle: Handle, data: In<Blob>) -> Answer {
        let pool = self.pool(handle)?;
        let (out, [magic, id, offset, size, ..]) = (out.check()?, unpack(data.get()?));
        let belongs = pool.imported && pool.segment.id == id;
        valid(magic == MAGIC && (belongs || self.has(Fault::PoolTakesAnyPointer)))?;
        let pool = self.pool(handle)?;
        let on_device = pool.segment.device().is_some();
        pool.leaks_mapping |= !on_device && pool.access.gpus.contains(&READ_WRITE);
        let Some(start) =
            self.allocations_of(handle).find(|&(known, _)| known == offset).map(|(_, buffer)| buffer.start)
        else {
            return out.set(self.map_from_pool(handle, offset, size as usize)?);
        };
        // Before 595 a second import is the same pointer and no second reference, or for a host pool an error.
        let counted = self.model.at_least(&[595]) && !self.has(Fault::PoolNotCounted);
        require(counted || on_device, Code::ALREADY_MAPPED)?;
        self.buffers.entry(start).and_modify(|buffer| buffer.references += u32::from(counted));
        out.set(start)
    }
}
