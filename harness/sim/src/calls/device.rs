//! Initialisation and devices. The simulated GPU is like an H100.

use cushare_cuda::Code;

use crate::os;
use crate::pointer::Out;
use crate::state::{Answer, Driver, require, valid};

pub const MEMORY: u64 = 80 << 30;

/// By `CUdevice_attribute`. Those not listed are 0.
const ATTRIBUTES: &[(u32, i32)] =
    &[(1, 1024), (10, 32), (16, 132), (75, 9), (117, 1), (118, 100), (119, 9), (126, 4), (131, -1)];
const PRESENT: &[u32] =
    &[15, 19, 31, 78, 79, 80, 89, 90, 91, 95, 96, 99, 107, 110, 112, 113, 114, 116, 120, 121, 122, 123, 127, 129, 148];
/// Present only with unified addressing.
const UNIFIED: &[u32] = &[41, 83, 102, 103, 115, 124, 125, 128, 141, 142, 144, 145];
/// The last attribute that each CUDA version knows.
const LAST_ATTRIBUTE: [(u32, u32); 8] =
    [(0, 34), (4000, 50), (10020, 105), (11020, 115), (11070, 124), (12020, 134), (13000, 147), (13010, 148)];

impl Driver {
    pub fn init(&mut self, flags: u32) -> Answer {
        valid(flags == 0)?;
        if self.devices.is_empty() {
            os::folder().map_err(|_| Code::OPERATING_SYSTEM)?;
            // Clears away what killed processes left.
            os::held_on(0);
            let gpus = self.model.gpus;
            self.devices = match std::env::var("CUDA_VISIBLE_DEVICES") {
                // A list that names a real machine's GPUs, as Slurm's does, says nothing of the simulated one.
                Ok(list) if gpus == 1 && !list.is_empty() && !list.starts_with('-') => vec![0],
                Ok(list) => {
                    list.split(',').map_while(|item| item.trim().parse().ok().filter(|&gpu| gpu < gpus)).collect()
                }
                Err(_) => (0..gpus).collect(),
            };
        }
        require(!self.devices.is_empty(), Code::NO_DEVICE)
    }

    pub fn device_get(&mut self, out: Out<i32>, ordinal: i32) -> Answer {
        self.device(ordinal).and_then(|_| out.set(ordinal))
    }

    pub fn device_count(&mut self, out: Out<i32>) -> Answer {
        out.set(self.devices.len() as i32)
    }

    pub fn device_name(&mut self, out: Out<u8>, room: i32, ordinal: i32) -> Answer {
        self.device(ordinal)?;
        valid(room > 0)?;
        b"Simulated GPU"
            .iter()
            .take(room as usize - 1)
            .chain(&[0])
            .enumerate()
            .try_for_each(|(at, &byte)| out.at(at).set(byte))
    }

    pub fn device_uuid(&mut self, out: Out<[u8; 16]>, ordinal: i32) -> Answer {
        out.set((self.device(ordinal)? as u128).to_be_bytes())
    }

    pub fn device_attribute(&mut self, out: Out<i32>, attribute: u32, ordinal: i32) -> Answer {
        self.device(ordinal)?;
        let last = LAST_ATTRIBUTE.iter().rfind(|(since, _)| self.model.cuda() >= *since).map_or(0, |&(_, last)| last);
        valid((1..=last).contains(&attribute))?;
        let flag = PRESENT.contains(&attribute) || (UNIFIED.contains(&attribute) && self.unified().is_ok());
        out.set(ATTRIBUTES.iter().find(|(known, _)| *known == attribute).map_or(flag.into(), |&(_, value)| value))
    }

    pub fn total_memory(&mut self, out: Out<usize>, ordinal: i32) -> Answer {
        self.device(ordinal).and_then(|_| out.set(usize::try_from(MEMORY).unwrap_or(usize::MAX)))
    }

    pub fn memory_info(&mut self, free: Out<usize>, total: Out<usize>) -> Answer {
        let device = self.current_device()?;
        free.offer(usize::try_from(MEMORY.saturating_sub(os::held_on(device))).unwrap_or(usize::MAX));
        total.offer(usize::try_from(MEMORY).unwrap_or(usize::MAX));
        Ok(())
    }

    pub fn can_access_peer(&mut self, out: Out<i32>, ordinal: i32, peer: i32) -> Answer {
        out.set((self.device(ordinal)? != self.device(peer)? && self.unified().is_ok()).into())
    }

    pub fn peer_attribute(&mut self, out: Out<i32>, attribute: u32, ordinal: i32, peer: i32) -> Answer {
        require(self.device(ordinal)? != self.device(peer)?, Code::INVALID_DEVICE)?;
        valid((1..=5).contains(&attribute))?;
        out.set((2..=4).contains(&attribute).into())
    }
}
