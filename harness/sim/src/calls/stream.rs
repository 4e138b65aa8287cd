//! Streams, waiting for them, and stream memory operations.

use cushare_cuda::Code;

use crate::Fault;
use crate::pointer::Out;
use crate::space::Span;
use crate::state::{AGAIN, Answer, Driver, Handle, Origin, READ, READ_WRITE, Stream, require, valid};
use crate::work::{Mark, Op};

/// `CU_STREAM_PER_THREAD`. The null stream and `CU_STREAM_LEGACY` are below it.
pub const PER_THREAD: Handle = 2;
const WAIT_FLUSH: u32 = 1 << 30;

impl Driver {
    /// The key of a stream that is about to be used.
    pub fn stream(&mut self, handle: Handle) -> Answer<Handle> {
        let key = self.find_stream(handle)?;
        if handle < PER_THREAD {
            self.forbid_legacy_stream(key)?;
        }
        Ok(key)
    }

    /// Only the built-in streams need a current context.
    pub fn find_stream(&mut self, handle: Handle) -> Answer<Handle> {
        if handle < PER_THREAD {
            return self.current();
        }
        if handle == PER_THREAD {
            return self.current().map(|context| self.per_thread_stream(context));
        }
        let stream = self.streams.get(&handle).filter(|stream| !stream.destroyed).ok_or(Code::INVALID_HANDLE)?;
        self.usable(stream.context).map(|_| handle)
    }

    fn per_thread_stream(&mut self, context: Handle) -> Handle {
        let thread = Some(std::thread::current().id());
        if let Some((&key, _)) =
            self.streams.iter().find(|(_, stream)| stream.context == context && stream.thread == thread)
        {
            return key;
        }
        let key = self.new_handle();
        self.streams.insert(key, Stream { context, blocking: true, thread, ..Stream::default() });
        key
    }

    /// The busy streams that work on this one has to wait for: the null stream and blocking streams take turns.
    fn rivals(&self, key: Handle) -> Vec<Handle> {
        let own = &self.streams[&key];
        let rival = |other_key: Handle, other: &Stream| match key == own.context {
            true => other.context == key && other.blocking,
            false => own.blocking && other_key == own.context,
        };
        self.streams
            .iter()
            .filter(|&(&other_key, other)| rival(other_key, other) && !other.queue.is_idle())
            .map(|(&key, _)| key)
            .collect()
    }

    pub fn enqueue(&mut self, key: Handle, op: Op) {
        if self.streams[&key].capture.is_some() {
            return;
        }
        for rival in self.rivals(key) {
            let mark = Mark::local();
            self.streams.entry(rival).and_modify(|stream| stream.queue.push(Op::Reach(mark.clone())));
            self.streams.entry(key).and_modify(|stream| stream.queue.push(Op::WaitFor(mark)));
        }
        self.streams.entry(key).and_modify(|stream| stream.queue.push(op));
    }

    /// Does all that the streams can do now. Returns whether any work is left.
    pub fn advance(&mut self) -> bool {
        while self.streams.values_mut().filter_map(|stream| stream.queue.advance().then_some(())).count() > 0 {}
        self.streams.retain(|_, stream| !stream.destroyed || !stream.queue.is_idle());
        self.streams.values().any(|stream| !stream.queue.is_idle())
    }

    /// Makes the call wait until work on this stream would start at once.
    pub fn drained(&self, key: Handle) -> Answer {
        require(self.streams[&key].queue.is_idle() && self.rivals(key).is_empty(), AGAIN)
    }

    /// Makes the call wait until every stream of the context is idle, whichever thread gave it work.
    pub fn idle(&self, context: Handle) -> Answer {
        require(self.streams.values().all(|stream| stream.context != context || stream.queue.is_idle()), AGAIN)
    }

    pub fn synchronize(&mut self) -> Answer {
        self.synchronize_given(0)
    }

    /// A null context is the current one.
    pub fn synchronize_given(&mut self, context: Handle) -> Answer {
        let context = self.given_or_current(context)?;
        self.forbid_in_any_capture(context)?;
        self.idle(context)?;
        self.trim_pools();
        Ok(())
    }

    pub fn stream_create(&mut self, out: Out<Handle>, flags: u32) -> Answer {
        valid(flags <= 1)?;
        let (context, out) = (self.current()?, out.check()?);
        let handle = self.new_handle();
        self.streams.insert(handle, Stream { context, blocking: flags == 0, ..Stream::default() });
        out.set(handle)
    }

    pub fn stream_destroy(&mut self, handle: Handle) -> Answer {
        require(handle > PER_THREAD, Code::INVALID_HANDLE)?;
        let key = self.stream(handle)?;
        self.streams.entry(key).and_modify(|stream| stream.destroyed = true);
        Ok(())
    }

    pub fn stream_synchronize(&mut self, handle: Handle) -> Answer {
        let key = self.stream(handle)?;
        if let Some(capture) = self.streams.get_mut(&key).and_then(|stream| stream.capture.as_mut()) {
            capture.invalidated = true;
            return Err(Code::STREAM_CAPTURE_UNSUPPORTED);
        }
        self.forbid_during_capture()?;
        self.drained(key).map(|()| self.trim_pools())
    }

    pub fn stream_query(&mut self, handle: Handle) -> Answer {
        self.stream_synchronize(handle).map_err(|code| if code == AGAIN { Code::NOT_READY } else { code })
    }

    /// These operations take only memory that stays where it is: not managed memory, nor a pool's.
    fn operand(&self, key: Handle, address: usize, needed: u32) -> Answer<Span> {
        let buffer = self.buffer_at(address).ok_or(Code::INVALID_VALUE)?;
        valid(address.is_multiple_of(4) && !matches!(buffer.origin, Origin::Managed | Origin::Pool { .. }))?;
        self.checked(self.streams[&key].context, address, 4, needed)
    }

    pub fn wait_value(&mut self, stream: Handle, address: usize, value: u32, flags: u32) -> Answer {
        let key = self.stream(stream)?;
        let holds: fn(u32, u32) -> bool = match flags & !WAIT_FLUSH {
            _ if self.has(Fault::WaitValueIgnored) => |_, _| true,
            0 => |word, value| word.wrapping_sub(value) as i32 >= 0,
            1 => |word, value| word == value,
            2 => |word, value| word & value != 0,
            3 => |word, value| !(word | value) != 0,
            _ => return Err(Code::INVALID_VALUE),
        };
        self.operand(key, address, READ).map(|span| self.enqueue(key, Op::WaitUntil(span, holds, value)))
    }

    pub fn write_value(&mut self, stream: Handle, address: usize, value: u32, flags: u32) -> Answer {
        let key = self.stream(stream)?;
        valid(flags <= 1)?;
        self.operand(key, address, READ_WRITE).map(|span| self.enqueue(key, Op::Fill(span, value)))
    }
}
