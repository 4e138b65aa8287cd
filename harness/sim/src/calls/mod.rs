//! The driver's rules, by subject. Checks come in the order that measurements show.

mod allocate;
mod capture;
mod context;
mod copy;
mod device;
mod event;
mod ipc;
mod kernel;
mod pool;
mod pool_share;
mod query;
mod reach;
mod share;
mod stream;
mod vmm;

/// `CUmemLocationType`.
const DEVICE: u32 = 1;
const HOST: u32 = 2;
const HOST_NUMA: u32 = 3;

/// `CUmemAllocationType`.
const PINNED: u32 = 1;
const MANAGED: u32 = 2;

/// `CUmemAllocationHandleType`.
const DESCRIPTOR: u32 = 1;
const FABRIC: u32 = 8;
