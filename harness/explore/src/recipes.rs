//! The documented ways to make each kind of object and to share it. They give the search something to work on.

use cushare_cuda::constants::{ACCESS, ALLOCATION_TYPE, EVENT_FLAGS, LOCATION, Set};
use fastrand::Rng;

use crate::odds;
use crate::program::{Given, Id, Role};
use crate::world::World;

const MIB: i64 = 1 << 20;

/// Written words are this far apart, which leaves room for what kernels add.
pub const WORD_STEP: i64 = 100;

pub struct ProgramBuilder<'a> {
    pub world: &'a mut World,
    pub rng: &'a mut Rng,
    /// The last word written. Each program has its own, so that an earlier one's leftovers are not taken for data.
    pub word: &'a mut i64,
    /// The program may leave a process unfit for another.
    pub may_spoil: bool,
}

pub fn of(id: Id) -> Given {
    Given::Object(id, 0)
}

fn named(set: &Set, name: &str) -> Given {
    Given::Number(set.find(name).unwrap_or_else(|| unreachable!("{name} is not in {}", set.name)))
}

impl ProgramBuilder<'_> {
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    pub fn next_word(&mut self) -> Given {
        *self.word += WORD_STEP;
        Given::Number(*self.word)
    }

    /// Makes something on `maker`, and usually shares it with `taker`.
    pub fn serve(&mut self, maker: Role, taker: Role) {
        let taker = (self.rng.u8(..10) < 7).then_some(taker);
        // Most ways to spoil a process need a pool.
        if self.may_spoil && self.rng.bool() {
            return self.pool(maker, taker);
        }
        match self.rng.u8(..20) {
            0..4 => self.legacy(maker, taker),
            4..7 => self.other_memory(maker),
            7..12 => self.vmm(maker, taker),
            12..17 => self.pool(maker, taker),
            _ => self.event(maker, taker),
        }
    }

    fn write(&mut self, role: Role, memory: Id) {
        let word = self.next_word();
        self.world.line(role, "cuMemsetD32", &[("ptr", of(memory)), ("value", word)]);
        self.world.step(role, "cuCtxSynchronize", &[]);
    }

    fn imports(&mut self) -> usize {
        self.pick(&[1, 1, 1, 2])
    }

    fn legacy(&mut self, maker: Role, taker: Option<Role>) {
        let size = Given::Number(self.pick(&[2 * MIB, 2 * MIB, 4 * MIB, 1 << 16]));
        let memory = self.world.step(maker, "cuMemAlloc", &[("size", size)]);
        self.world.objects[memory.0].trusted = true;
        self.write(maker, memory);
        let Some(taker) = taker else { return };
        let handle = self.world.step(maker, "cuIpcGetMemHandle", &[("ptr", of(memory))]);
        for _ in 0..self.imports() {
            let view = self.world.step(taker, "cuIpcOpenMemHandle", &[("handle", of(handle))]);
            self.world.objects[view.0].trusted = true;
        }
    }

    fn other_memory(&mut self, maker: Role) {
        let call = self.pick(&[
            "cuMemAllocPitch",
            "cuMemAllocManaged",
            "cuMemAllocHost",
            "cuMemHostAlloc",
            "host_map",
            "cuMemAllocAsync",
        ]);
        let flags = (call == "cuMemHostAlloc").then(|| ("flags", Given::Number(self.rng.i64(0..8))));
        let memory = self.world.step(maker, call, flags.as_slice());
        if call == "host_map" {
            let flags = Given::Number(self.pick(&[0, 1, 2, 3, 8]));
            self.world.step(maker, "cuMemHostRegister", &[("ptr", of(memory)), ("flags", flags)]);
        }
        self.world.objects[memory.0].on_host = matches!(call, "cuMemAllocHost" | "cuMemHostAlloc" | "host_map");
        self.write(maker, memory);
    }

    /// Where the memory is, and how it may be exported. Plain host memory cannot be.
    fn properties(&mut self, one_on_host_in: u32) -> [(&'static str, Given); 2] {
        let on_host = self.rng.u32(..one_on_host_in) == 0;
        let location = if on_host { self.pick(&["HOST_NUMA", "HOST_NUMA", "HOST"]) } else { "DEVICE" };
        let exportable = location != "HOST" && self.rng.u8(..6) > 0;
        [("location", named(&LOCATION, location)), ("handle_types", Given::Number(exportable.into()))]
    }

    fn map(&mut self, role: Role, allocation: Id, location: Given) -> Id {
        let size = ("size", Given::Number(self.world.get(allocation).size));
        let range = self.world.step(role, "cuMemAddressReserve", &[size]);
        self.world.step(role, "cuMemMap", &[("ptr", of(range)), size, ("handle", of(allocation))]);
        // Host memory that nobody may touch crashes a copy.
        let on_device = location == named(&LOCATION, "DEVICE");
        let ungranted = if on_device { self.rng.u8(..6) == 0 } else { self.may_spoil && self.rng.bool() };
        if !ungranted {
            let access = self.pick(&["READWRITE", "READWRITE", "READWRITE", "READWRITE", "READ"]);
            self.world.step(role, "cuMemSetAccess", &[("ptr", of(range)), size, ("access", named(&ACCESS, access))]);
        }
        if !on_device && self.rng.bool() {
            self.world.line(role, "cuMemSetAccess", &[("ptr", of(range)), size, ("location", location)]);
            // Where the grant fails this crashes, which costs a process and harms nothing.
            if location == named(&LOCATION, "HOST_NUMA") && role != Role::Bare {
                self.world.line(role, "host_read", &[("ptr", of(range))]);
            }
            self.world.end_group();
        }
        range
    }

    fn vmm(&mut self, maker: Role, taker: Option<Role>) {
        let [location, handle_types] = self.properties(odds::HOST_ALLOCATION);
        let size = ("size", Given::Number(self.pick(&[2 * MIB, 2 * MIB, 4 * MIB])));
        let allocation = self.world.step(maker, "cuMemCreate", &[size, location, handle_types]);
        if taker.is_none() || self.rng.u8(..4) > 0 {
            let range = self.map(maker, allocation, location.1);
            self.write(maker, range);
        }
        let Some(taker) = taker.filter(|_| handle_types.1 != Given::Number(0)) else { return };
        let descriptor = self.world.step(maker, "cuMemExportToShareableHandle", &[("handle", of(allocation))]);
        let imported = self.world.step(taker, "cuMemImportFromShareableHandle", &[("fd", of(descriptor))]);
        self.map(taker, imported, location.1);
    }

    fn pool(&mut self, maker: Role, taker: Option<Role>) {
        // Beside a new process, a host pool costs little.
        let [location, mut handle_types] = self.properties(if self.may_spoil { 2 } else { odds::HOST_POOL });
        let managed = self.rng.u8(..12) == 0;
        handle_types.1 = if managed { Given::Number(0) } else { handle_types.1 };
        let kind = ("type", named(&ALLOCATION_TYPE, if managed { "MANAGED" } else { "PINNED" }));
        let pool = self.world.step(maker, "cuMemPoolCreate", &[kind, location, handle_types]);
        let on_host = location.1 != named(&LOCATION, "DEVICE") && !managed;
        if on_host && self.rng.u8(..4) > 0 {
            self.world.step(maker, "cuMemPoolSetAccess", &[("pool", of(pool))]);
        }
        let memory = self.world.step(maker, "cuMemAllocFromPoolAsync", &[("pool", of(pool))]);
        self.write(maker, memory);
        if let Some(taker) = taker.filter(|_| handle_types.1 != Given::Number(0)) {
            self.share_pool(pool, memory, taker, on_host);
        }
        if self.may_spoil && self.rng.bool() {
            self.world.step(maker, "cuMemPoolDestroy", &[("pool", of(pool))]);
        }
    }

    fn share_pool(&mut self, pool: Id, memory: Id, taker: Role, on_host: bool) {
        let maker = self.world.get(pool).role;
        let descriptor = self.world.step(maker, "cuMemPoolExportToShareableHandle", &[("pool", of(pool))]);
        let handle = self.world.step(maker, "cuMemPoolExportPointer", &[("ptr", of(memory))]);
        let imported = self.world.step(taker, "cuMemPoolImportFromShareableHandle", &[("fd", of(descriptor))]);
        if self.may_spoil && self.rng.bool() {
            self.world.step(taker, "cuMemPoolSetAccess", &[("pool", of(imported))]);
        }
        for _ in 0..self.imports() {
            self.world.step(taker, "cuMemPoolImportPointer", &[("pool", of(imported)), ("handle", of(handle))]);
        }
        if on_host && self.rng.bool() {
            self.world.step(taker, "cuMemPoolSetAccess", &[("pool", of(imported))]);
        }
    }

    fn event(&mut self, maker: Role, taker: Option<Role>) {
        let shareable: i64 =
            ["INTERPROCESS", "DISABLE_TIMING"].map(|flag| EVENT_FLAGS.find(flag).unwrap_or(0)).iter().sum();
        let flags = if taker.is_some() { shareable | self.rng.i64(0..2) } else { self.rng.i64(0..4) };
        let event = self.world.step(maker, "cuEventCreate", &[("flags", Given::Number(flags))]);
        let stream = self.world.step(maker, "cuStreamCreate", &[]);
        let mut watcher = (maker, event);
        if let Some(taker) = taker {
            let handle = self.world.step(maker, "cuIpcGetEventHandle", &[("event", of(event))]);
            watcher = (taker, self.world.step(taker, "cuIpcOpenEventHandle", &[("handle", of(handle))]));
        }
        if self.rng.bool() {
            return;
        }
        // The CPU releases the wait, in the same group, so nothing that the driver does can keep it stalled.
        let gate = of(self.world.step(maker, "cuMemAllocHost", &[("size", Given::Number(4096))]));
        self.world.line(maker, "host_write", &[("ptr", gate), ("value", Given::Number(0))]);
        self.world.line(
            maker,
            "cuStreamWaitValue32",
            &[("stream", of(stream)), ("ptr", gate), ("value", Given::Number(1))],
        );
        self.world.line(maker, "cuEventRecord", &[("event", of(event)), ("stream", of(stream))]);
        self.world.line(watcher.0, "cuEventQuery", &[("event", of(watcher.1))]);
        self.world.line(maker, "host_write", &[("ptr", gate), ("value", Given::Number(1))]);
        self.world.step(maker, "cuStreamSynchronize", &[("stream", of(stream))]);
    }
}
