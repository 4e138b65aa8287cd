//! Stream capture, and what it forbids. What is captured is not kept, so no graph can be launched.

use cushare_cuda::Code;

use super::stream::PER_THREAD;
use crate::os::unmodelled;
use crate::pointer::{In, Out};
use crate::state::{Answer, Capture, Driver, Handle, Stream, require, valid};

const GLOBAL: u32 = 0;
const RELAXED: u32 = 2;

impl Driver {
    /// Invalidates these captures, and fails with `code` if there are any.
    fn spoil_captures(&mut self, code: Code, is_affected: impl Fn(&Stream, Capture) -> bool) -> Answer {
        let mut answer = Ok(());
        for stream in self.streams.values_mut() {
            if let Some(capture) = stream.capture.filter(|&capture| is_affected(stream, capture)) {
                stream.capture = Some(Capture { invalidated: true, ..capture });
                answer = Err(code);
            }
        }
        answer
    }

    /// For calls that are unsafe during a capture. A thread heeds its own strict captures unless its mode is relaxed,
    /// and in global mode other threads' global ones too.
    pub fn forbid_during_capture(&mut self) -> Answer {
        let thread = std::thread::current().id();
        let own_mode = self.capture_modes.get(&thread).copied().unwrap_or(GLOBAL);
        self.spoil_captures(Code::STREAM_CAPTURE_UNSUPPORTED, |_, capture| match capture.thread == thread {
            true => own_mode != RELAXED && capture.mode != RELAXED,
            false => own_mode == GLOBAL && capture.mode == GLOBAL,
        })
    }

    /// For calls that would wait for a captured stream, which no mode allows.
    pub fn forbid_in_any_capture(&mut self, context: Handle) -> Answer {
        self.spoil_captures(Code::STREAM_CAPTURE_UNSUPPORTED, |stream, _| stream.context == context)
    }

    /// The legacy stream would have to wait for each blocking stream.
    pub fn forbid_legacy_stream(&mut self, context: Handle) -> Answer {
        self.spoil_captures(Code::STREAM_CAPTURE_IMPLICIT, |stream, _| stream.context == context && stream.blocking)
    }

    /// For calls that do something else in a stream that is being captured, such as add a memory node.
    pub fn outside_capture(&mut self, stream: Handle, what: &str) -> Answer {
        let key = self.find_stream(stream)?;
        if self.streams[&key].capture.is_some() { Err(unmodelled(&format!("{what} in a capture"))) } else { Ok(()) }
    }

    pub fn exchange_capture_mode(&mut self, mode: In<u32>) -> Answer {
        let wanted = mode.get()?;
        valid(wanted <= RELAXED)?;
        let earlier = self.capture_modes.insert(std::thread::current().id(), wanted);
        mode.writable().set(earlier.unwrap_or(GLOBAL))
    }

    pub fn begin_capture(&mut self, handle: Handle, mode: u32) -> Answer {
        let key = self.find_stream(handle)?;
        valid(mode <= RELAXED)?;
        require(handle >= PER_THREAD, Code::STREAM_CAPTURE_UNSUPPORTED)?;
        require(self.streams[&key].capture.is_none(), Code::ILLEGAL_STATE)?;
        let capture = Capture { mode, thread: std::thread::current().id(), invalidated: false };
        self.streams.entry(key).and_modify(|stream| stream.capture = Some(capture));
        Ok(())
    }

    pub fn end_capture(&mut self, handle: Handle, graph: Out<Handle>) -> Answer {
        let key = self.find_stream(handle)?;
        let capture = self.streams.get_mut(&key).and_then(|stream| stream.capture.take()).ok_or(Code::ILLEGAL_STATE)?;
        let may_end = capture.mode == RELAXED || capture.thread == std::thread::current().id();
        require(may_end, Code::STREAM_CAPTURE_WRONG_THREAD)?;
        require(!capture.invalidated, Code::STREAM_CAPTURE_INVALIDATED).map(|()| graph.offer(self.new_handle()))
    }

    pub fn graph_destroy(&mut self, graph: Handle) -> Answer {
        valid(graph != 0)
    }

    pub fn is_capturing(&mut self, handle: Handle, out: Out<u32>) -> Answer {
        let key = self.find_stream(handle)?;
        let holds_it_up = |stream: &Stream| stream.context == key && stream.blocking && stream.capture.is_some();
        require(!self.streams.values().any(holds_it_up), Code::STREAM_CAPTURE_IMPLICIT)?;
        out.set(self.streams[&key].capture.map_or(0, |capture| 1 + u32::from(capture.invalidated)))
    }
}
