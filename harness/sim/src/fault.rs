//! Defects that can be planted in the simulator, to show that the suite and the search catch broken drivers.

macro_rules! faults {
    ($($(#[$doc:meta])* $variant:ident $name:literal,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum Fault { $($(#[$doc])* $variant,)* }

        impl Fault {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }
        }
    };
}

faults! {
    /// Opening an IPC handle gives a copy of the memory.
    IpcCopies "ipc-copies",
    /// The first close ends a handle that was opened twice.
    IpcNotCounted "ipc-not-counted",
    /// A handle opens in the process that exported it.
    IpcOpensAtHome "ipc-opens-at-home",
    /// Closing an import leaves it mapped.
    IpcCloseKeepsMapping "ipc-close-keeps-mapping",
    /// Closing an import never gives the memory back.
    IpcCloseLeaks "ipc-close-leaks",
    /// Managed memory can be exported.
    IpcExportsManaged "ipc-exports-managed",
    /// An import can be exported again.
    IpcReExports "ipc-re-exports",
    /// Opening takes any flags.
    IpcIgnoresFlags "ipc-ignores-flags",
    /// `cuMemFree` frees an import.
    FreeTakesImports "free-takes-imports",
    /// Freeing wipes memory that importers still have.
    FreeWipes "free-wipes",
    /// An imported event is always complete, so nothing waits for it.
    EventDoesNotWait "event-does-not-wait",
    /// An event made without the interprocess flag can be exported.
    EventExportsAny "event-exports-any",
    /// An interprocess event may keep its timing.
    EventAllowsTiming "event-allows-timing",
    /// A stream does not wait for a value.
    WaitValueIgnored "wait-value-ignored",
    /// Importing an allocation gives a copy of the memory.
    VmmCopies "vmm-copies",
    /// A read-only mapping can be written.
    ReadOnlyIgnored "read-only-ignored",
    /// A new mapping is accessible before `cuMemSetAccess`.
    MapGrantsAccess "map-grants-access",
    /// Releasing a handle ends its mappings too.
    ReleaseUnmaps "release-unmaps",
    /// Exporting leaks a reference, so the memory never comes back.
    ExportLeaks "export-leaks",
    /// An allocation made with no handle type can be exported.
    VmmExportsPrivate "vmm-exports-private",
    /// A reservation can be freed while it is mapped.
    AddressFreeWhileMapped "address-free-while-mapped",
    /// A bad descriptor gives the wrong code.
    WrongImportCode "wrong-import-code",
    /// Granting the host access does not let it in.
    HostAccessLost "host-access-lost",
    /// Importing a pool pointer gives a copy of the memory.
    PoolCopies "pool-copies",
    /// A pointer that was imported twice goes at its first free.
    PoolNotCounted "pool-not-counted",
    /// An imported pool allocates.
    ImportedPoolAllocates "imported-pool-allocates",
    /// A pointer can be imported into any pool.
    PoolTakesAnyPointer "pool-takes-any-pointer",
    /// A thread with no context gets the wrong code.
    WrongNoContextCode "wrong-no-context-code",
    /// Resetting a context leaves its memory allocated.
    ResetKeepsMemory "reset-keeps-memory",
    /// A forked child is told that it is initialised.
    ForkInitSucceeds "fork-init-succeeds",
    /// Atomic adds lose updates.
    AtomicsRace "atomics-race",
    /// Pool and VMM memory claim to support legacy IPC.
    WrongIpcAttribute "wrong-ipc-attribute",
}
