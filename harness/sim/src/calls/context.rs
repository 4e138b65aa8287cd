//! Contexts, and each thread's stack of them.

use cushare_cuda::Code;

use crate::Fault;
use crate::pointer::Out;
use crate::state::{Answer, Context, Driver, Handle, Stream, require, valid};

impl Driver {
    fn stack(&mut self) -> &mut Vec<Handle> {
        self.stacks.entry(std::thread::current().id()).or_default()
    }

    pub fn top(&self) -> Option<Handle> {
        self.stacks.get(&std::thread::current().id())?.last().copied()
    }

    pub fn usable(&self, handle: Handle) -> Answer<Handle> {
        require(self.contexts.get(&handle).ok_or(Code::INVALID_CONTEXT)?.alive, Code::CONTEXT_IS_DESTROYED)?;
        require(!self.faulted, Code::ILLEGAL_ADDRESS).map(|()| handle)
    }

    pub fn current(&self) -> Answer<Handle> {
        self.usable(self.top().ok_or(if self.has(Fault::WrongNoContextCode) {
            Code::NOT_INITIALIZED
        } else {
            Code::INVALID_CONTEXT
        })?)
    }

    pub fn given_or_current(&self, context: Handle) -> Answer<Handle> {
        if context == 0 { self.current() } else { self.usable(context) }
    }

    pub fn device_of(&self, context: Handle) -> usize {
        self.contexts.get(&context).map_or(0, |context| context.device)
    }

    pub fn current_device(&self) -> Answer<usize> {
        self.current().map(|context| self.device_of(context))
    }

    fn context(&mut self, handle: Handle) -> Answer<&mut Context> {
        self.contexts.get_mut(&handle).ok_or(Code::INVALID_CONTEXT)
    }

    fn activate(&mut self, handle: Handle) -> Answer {
        require(!self.faulted, Code::ILLEGAL_ADDRESS)?;
        self.streams.entry(handle).or_insert(Stream { context: handle, ..Stream::default() });
        let context = self.context(handle)?;
        context.alive = true;
        context.references += 1;
        Ok(())
    }

    /// Ends a context and all that belongs to it. Pool and VMM memory belongs to the process.
    fn tear_down(&mut self, handle: Handle) -> Answer {
        let context = self.context(handle)?;
        (context.alive, context.peers) = (false, Vec::new());
        let owned: Vec<usize> =
            self.buffers.values().filter(|buffer| buffer.context == Some(handle)).map(|buffer| buffer.start).collect();
        if !self.has(Fault::ResetKeepsMemory) {
            owned.into_iter().for_each(|start| self.remove_buffer(start));
        }
        self.streams.retain(|_, stream| stream.context != handle);
        self.events.retain(|_, event| event.context != handle);
        self.modules.retain(|_, context| *context != handle);
        Ok(())
    }

    pub fn context_create(&mut self, out: Out<Handle>, flags: u32, ordinal: i32) -> Answer {
        let (out, device) = (out.check()?, self.device(ordinal)?);
        valid(flags <= 0xFF && (flags & 7).count_ones() <= 1)?;
        let handle = self.new_handle();
        self.contexts.insert(handle, Context { device, ..Context::default() });
        self.activate(handle)?;
        self.stack().push(handle);
        out.set(handle)
    }

    pub fn context_destroy(&mut self, handle: Handle) -> Answer {
        valid(handle != 0)?;
        let context = self.context(handle)?;
        require(context.alive && !context.primary, Code::INVALID_CONTEXT)?;
        // It waits for the work of every context, not only its own.
        self.contexts.keys().try_for_each(|&context| self.idle(context))?;
        self.stack().pop_if(|top| *top == handle);
        self.tear_down(handle)
    }

    pub fn context_get(&mut self, out: Out<Handle>) -> Answer {
        out.set(self.top().unwrap_or(0))
    }

    pub fn context_set(&mut self, handle: Handle) -> Answer {
        require(handle == 0 || self.contexts.contains_key(&handle), Code::INVALID_CONTEXT)?;
        self.stack().pop();
        self.stack().extend((handle != 0).then_some(handle));
        Ok(())
    }

    pub fn context_push(&mut self, handle: Handle) -> Answer {
        valid(handle != 0)?;
        self.context(handle)?;
        self.stack().push(handle);
        Ok(())
    }

    /// The symbol from before CUDA 4.0 keeps that time's rule: a context is current in one place at most.
    pub fn context_push_floating(&mut self, handle: Handle) -> Answer {
        require(!self.stacks.values().any(|stack| stack.contains(&handle)), Code::INVALID_CONTEXT)?;
        self.context_push(handle)
    }

    pub fn context_pop(&mut self, out: Out<Handle>) -> Answer {
        out.offer(self.stack().pop().ok_or(Code::INVALID_CONTEXT)?);
        Ok(())
    }

    pub fn context_attach(&mut self, out: Out<Handle>, flags: u32) -> Answer {
        let handle = self.current()?;
        valid(flags == 0)?;
        out.set(handle)?;
        self.activate(handle)
    }

    pub fn context_detach(&mut self, handle: Handle) -> Answer {
        require(self.current()? == handle, Code::INVALID_CONTEXT)?;
        let context = self.context(handle)?;
        if context.references <= 1 {
            return self.context_destroy(handle);
        }
        context.references -= 1;
        Ok(())
    }

    pub fn context_device(&mut self, out: Out<i32>) -> Answer {
        self.device_of_given(out, 0)
    }

    pub fn device_of_given(&mut self, out: Out<i32>, context: Handle) -> Answer {
        out.set(self.ordinal(self.device_of(self.given_or_current(context)?)).unwrap_or(0))
    }

    fn primary(&mut self, ordinal: i32) -> Answer<Handle> {
        let device = self.device(ordinal)?;
        let known = self
            .contexts
            .iter()
            .find(|(_, context)| context.primary && context.device == device)
            .map(|(&handle, _)| handle);
        let handle = known.unwrap_or_else(|| self.new_handle());
        self.contexts.entry(handle).or_insert(Context { device, primary: true, ..Context::default() });
        Ok(handle)
    }

    pub fn primary_retain(&mut self, out: Out<Handle>, ordinal: i32) -> Answer {
        let (out, handle) = (out.check()?, self.primary(ordinal)?);
        self.activate(handle).and_then(|()| out.set(handle))
    }

    pub fn primary_release(&mut self, ordinal: i32) -> Answer {
        let handle = self.primary(ordinal)?;
        let context = self.context(handle)?;
        context.references = context.references.checked_sub(1).ok_or(Code::INVALID_CONTEXT)?;
        if context.references == 0 { self.tear_down(handle) } else { Ok(()) }
    }

    pub fn primary_reset(&mut self, ordinal: i32) -> Answer {
        self.primary(ordinal).and_then(|handle| self.tear_down(handle))
    }

    pub fn primary_state(&mut self, ordinal: i32, flags: Out<u32>, active: Out<i32>) -> Answer {
        let handle = self.primary(ordinal)?;
        flags.set(0)?;
        active.set(self.context(handle)?.alive.into())
    }

    pub fn enable_peer(&mut self, peer: Handle, flags: u32) -> Answer {
        let (own, peer) = (self.current()?, self.usable(peer)?);
        valid(flags == 0)?;
        require(self.device_of(own) != self.device_of(peer), Code::PEER_ACCESS_UNSUPPORTED)?;
        let peers = &mut self.context(own)?.peers;
        require(!peers.contains(&peer), Code::PEER_ACCESS_ALREADY_ENABLED).map(|()| peers.push(peer))
    }

    pub fn disable_peer(&mut self, peer: Handle) -> Answer {
        let (own, peer) = (self.current()?, self.usable(peer)?);
        let peers = &mut self.context(own)?.peers;
        require(peers.contains(&peer), Code::PEER_ACCESS_NOT_ENABLED).map(|()| peers.retain(|&other| other != peer))
    }
}
