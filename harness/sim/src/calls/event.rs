//! Events, within and between processes.
//!
//! A process keeps its interprocess events in one page, which the real driver puts in `/dev/shm`. So an importer
//! needs the same `/dev/shm` and the same user, and the page lives on while anyone has it open.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;

use cushare_cuda::Code;
use cushare_cuda::abi::Blob;

use super::allocate::no_memory;
use super::share::{crash, pack, unpack};
use crate::Fault;
use crate::os::{Purpose, Segment, unmodelled};
use crate::pointer::Out;
use crate::state::{AGAIN, Answer, Driver, Event, Handle, require, valid};
use crate::work::{Mark, Op};

const MAGIC: u64 = u64::from_le_bytes(*b"ipc-evnt");
const DISABLE_TIMING: u32 = 2;
const INTERPROCESS: u32 = 4;

/// Which `/dev/shm` this process has, and as whom.
fn shm() -> [u64; 2] {
    [rustix::fs::stat("/dev/shm").map_or(0, |found| found.st_dev), rustix::process::geteuid().as_raw().into()]
}

impl Driver {
    fn event(&self, handle: Handle) -> Answer<&Event> {
        require(!self.faulted, Code::ILLEGAL_ADDRESS)?;
        self.events.get(&handle).ok_or(Code::INVALID_HANDLE)
    }

    /// The record that a wait or a query issued now is about. With none, there is nothing to wait for.
    fn latest(&self, handle: Handle) -> Answer<Option<Mark>> {
        let event = self.event(handle)?;
        Ok(match &event.shared {
            Some(_) if event.imported && self.has(Fault::EventDoesNotWait) => None,
            Some((page, slot)) => Some(Mark::Shared(page.clone(), *slot, page.slots()[*slot][0].load(SeqCst))),
            None => event.last.clone(),
        })
    }

    fn new_slot(&mut self) -> Answer<(Arc<Segment>, usize)> {
        let page = self
            .event_page
            .take()
            .map_or_else(|| Segment::create(Purpose::Events, 0, None).map(Arc::new), Ok)
            .map_err(no_memory)?;
        // Going round the page keeps a destroyed event's slot unused for long, since importers may still look at it.
        let taken = |slot: &usize| {
            self.events
                .values()
                .any(|event| !event.imported && event.shared.as_ref().is_some_and(|(_, used)| used == slot))
        };
        let slots = page.slots().len();
        let slot = (0..slots).map(|step| (self.serial + step) % slots).find(|slot| !taken(slot));
        self.event_page = Some(page.clone());
        let slot = slot.ok_or(Code::OUT_OF_MEMORY)?;
        let [issued, done] = &page.slots()[slot];
        done.store(issued.load(SeqCst), SeqCst);
        Ok((page, slot))
    }

    pub fn event_create(&mut self, out: Out<Handle>, flags: u32) -> Answer {
        let context = self.current()?;
        out.check()?;
        valid(
            flags < 8
                && (flags & INTERPROCESS == 0 || flags & DISABLE_TIMING != 0 || self.has(Fault::EventAllowsTiming)),
        )?;
        let shared =
            (flags & INTERPROCESS != 0 || self.has(Fault::EventExportsAny)).then(|| self.new_slot()).transpose()?;
        let handle = self.new_handle();
        self.events.insert(handle, Event { context, flags, last: None, shared, imported: false });
        out.set(handle)
    }

    pub fn event_destroy(&mut self, handle: Handle) -> Answer {
        self.events.remove(&handle).map(drop).ok_or(Code::INVALID_HANDLE)
    }

    pub fn event_record(&mut self, handle: Handle, stream: Handle) -> Answer {
        self.outside_capture(stream, "an event")?;
        let (queue, event) = (self.stream(stream)?, self.event(handle)?);
        require(event.context == self.streams[&queue].context, Code::INVALID_HANDLE)?;
        let shared = event
            .shared
            .as_ref()
            .map(|(page, slot)| Mark::Shared(page.clone(), *slot, page.slots()[*slot][0].fetch_add(1, SeqCst) + 1));
        let local = Mark::local();
        self.events.entry(handle).and_modify(|event| event.last = Some(local.clone()));
        shared.into_iter().chain([local]).for_each(|mark| self.enqueue(queue, Op::Reach(mark)));
        Ok(())
    }

    pub fn event_record_with(&mut self, handle: Handle, stream: Handle, flags: u32) -> Answer {
        if flags == 0 { self.event_record(handle, stream) } else { Err(unmodelled("a record with flags")) }
    }

    pub fn event_query(&mut self, handle: Handle) -> Answer {
        self.forbid_during_capture()?;
        require(self.latest(handle)?.is_none_or(|mark| mark.is_reached()), Code::NOT_READY)
    }

    pub fn event_synchronize(&mut self, handle: Handle) -> Answer {
        self.event_query(handle).map_err(|code| if code == Code::NOT_READY { AGAIN } else { code })
    }

    pub fn elapsed_time(&mut self, out: Out<f32>, start: Handle, end: Handle) -> Answer {
        let time = |handle| match self.event(handle)? {
            Event { flags, last: Some(Mark::Local(time)), .. } if flags & DISABLE_TIMING == 0 => {
                Ok(time.get().copied())
            }
            _ => Err(Code::INVALID_HANDLE),
        };
        let (start, end) = time(start)?.zip(time(end)?).ok_or(Code::NOT_READY)?;
        out.set(
            1000.0
                * (end.saturating_duration_since(start).as_secs_f32()
                    - start.saturating_duration_since(end).as_secs_f32()),
        )
    }

    /// The driver looks for an interprocess event's page in the given context, and crashes if it was never there.
    fn page_is_known(&self, event: &Event, context: Handle) -> Answer {
        if event.shared.is_some() && event.flags & INTERPROCESS != 0 && event.context != context {
            Err(crash())
        } else {
            Ok(())
        }
    }

    pub fn stream_wait_event(&mut self, stream: Handle, handle: Handle, flags: u32) -> Answer {
        self.outside_capture(stream, "an event")?;
        let (queue, mark) = (self.stream(stream)?, self.latest(handle)?);
        valid(flags == 0)?;
        self.page_is_known(self.event(handle)?, self.streams[&queue].context)?;
        mark.into_iter().for_each(|mark| self.enqueue(queue, Op::WaitFor(mark)));
        Ok(())
    }

    pub fn event_export(&mut self, out: Out<Blob>, handle: Handle) -> Answer {
        valid(handle != 0)?;
        out.check()?;
        let (context, event) = (self.ipc_context()?, self.event(handle)?);
        let (page, slot) = event.shared.as_ref().filter(|_| !event.imported).ok_or(Code::INVALID_HANDLE)?;
        self.page_is_known(event, context)?;
        let [device, user] = shm();
        out.set(pack([MAGIC, std::process::id().into(), page.id, *slot as u64, device, user, event.flags.into(), 0]))
    }

    pub fn event_open(&mut self, out: Out<Handle>, blob: Blob) -> Answer {
        let (context, [magic, pid, page, slot, device, user, flags, _]) = (self.ipc_context()?, unpack(blob));
        out.check()?;
        require(magic == MAGIC, Code::MAP_FAILED)?;
        require(!self.is_own_export(pid), Code::INVALID_CONTEXT)?;
        let page = Segment::open(page, Purpose::Events, None)
            .ok()
            .filter(|_| shm() == [device, user])
            .ok_or(Code::MAP_FAILED)?;
        let (handle, shared) = (self.new_handle(), Some((Arc::new(page), slot as usize)));
        self.events.insert(handle, Event { context, flags: flags as u32, last: None, shared, imported: true });
        out.set(handle)
    }
}
