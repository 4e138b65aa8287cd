//! The simulator as a shared library, under a client that shares no call table with it: cudarc.
#![expect(unsafe_code, reason = "cudarc has no safe API for IPC and virtual memory")]

use std::mem::zeroed;
use std::os::fd::{FromRawFd, OwnedFd};
use std::process::{Command, Stdio};
use std::{env, fs};

use cudarc::driver::sys::{self, CUresult};
use cudarc::driver::{CudaContext, DevicePtr, result};

/// Which part a process plays. It is unset in the one that cargo starts.
const ROLE: &str = "CUDARC_CLIENT_ROLE";
const SIZE: usize = 2 << 20;
const DESCRIPTOR: sys::CUmemAllocationHandleType =
    sys::CUmemAllocationHandleType::CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR;

/// This test again, in another process.
fn again(role: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--exact", std::thread::current().name().unwrap()]).env(ROLE, role);
    command
}

#[track_caller]
fn assert_passes(command: &mut Command) {
    let output = command.output().unwrap();
    let text = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && text.contains("1 passed"), "{text}");
}

/// The loader reads its path only at the start, so the test is run again with the simulator on it as `libcuda.so`.
/// Returns `None` in the process that did that.
fn role() -> Option<String> {
    if let Ok(role) = env::var(ROLE) {
        return Some(role);
    }
    let folder = tempfile::tempdir().unwrap();
    let library = env::current_exe().unwrap().with_file_name("libcushare_sim.so");
    // Otherwise cudarc could find a real driver.
    assert!(library.is_file(), "{} was not built", library.display());
    std::os::unix::fs::symlink(library, folder.path().join("libcuda.so")).unwrap();
    fs::create_dir(folder.path().join("gpu")).unwrap();
    assert_passes(
        again("first")
            .current_dir(folder.path())
            .env("LD_LIBRARY_PATH", folder.path())
            .env(cushare_sim::FOLDER_VARIABLE, folder.path().join("gpu"))
            .env_remove(cushare_sim::MODEL_VARIABLE)
            .env_remove("CUDA_VISIBLE_DEVICES"),
    );
    None
}

fn read(address: u64) -> u32 {
    let mut word = [0];
    // SAFETY: the driver checks the address, and writes one word.
    unsafe { result::memcpy_dtoh_sync(&mut word, address) }.unwrap();
    word[0]
}

fn write(address: u64, word: u32) {
    // SAFETY: the driver checks the address.
    unsafe { result::memcpy_htod_sync(address, &[word]) }.unwrap();
    result::ctx::synchronize().unwrap();
}

#[test]
fn the_safe_api_moves_data_between_streams_and_threads() {
    let Some(_) = role() else { return };
    let context = CudaContext::new(0).unwrap();
    assert!(context.name().unwrap().contains("Simulated"));
    assert_eq!(context.compute_capability().unwrap(), (9, 0));
    assert_eq!(CudaContext::new(99).unwrap_err().0, CUresult::CUDA_ERROR_INVALID_DEVICE);

    let (first, second) = (context.new_stream().unwrap(), context.new_stream().unwrap());
    let words: Vec<u32> = (0..1000).collect();
    let source = first.clone_htod(&words).unwrap();
    let mut copy = second.alloc_zeros::<u32>(words.len()).unwrap();
    assert_eq!(second.clone_dtoh(&copy).unwrap(), [0; 1000]);
    second.wait(&first.record_event(None).unwrap()).unwrap();
    second.memcpy_dtod(&source, &mut copy).unwrap();
    assert_eq!(std::thread::spawn(move || second.clone_dtoh(&copy).unwrap()).join().unwrap(), words);
    assert_eq!(read(source.device_ptr(&first).0 + 4 * 42), 42);
    context.synchronize().unwrap();
}

#[test]
fn two_processes_share_memory_through_an_ipc_handle() {
    let Some(role) = role() else { return };
    let _context = CudaContext::new(0).unwrap();
    let lazy = sys::CUipcMem_flags::CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS as u32;
    let (mut handle, mut view) = (sys::CUipcMemHandle { reserved: [0; 64] }, 0);
    // SAFETY: every pointer is to a live local of the type that the call takes.
    unsafe {
        if role == "importer" {
            handle.reserved.iter_mut().zip(fs::read("handle").unwrap()).for_each(|(to, byte)| *to = byte as _);
            sys::cuIpcOpenMemHandle_v2(&mut view, handle, lazy).result().unwrap();
            write(view, read(view) + 1);
            return sys::cuIpcCloseMemHandle(view).result().unwrap();
        }
        let buffer = result::malloc_sync(SIZE).unwrap();
        write(buffer, 41);
        sys::cuIpcGetMemHandle(&mut handle, buffer).result().unwrap();
        assert_eq!(sys::cuIpcOpenMemHandle_v2(&mut view, handle, lazy), CUresult::CUDA_ERROR_INVALID_CONTEXT);
        fs::write("handle", handle.reserved.map(|byte| byte.to_ne_bytes()[0])).unwrap();
        assert_passes(&mut again("importer"));
        assert_eq!(read(buffer), 42);
    }
}

fn first_gpu() -> sys::CUmemLocation {
    sys::CUmemLocation {
        type_: sys::CUmemLocationType::CU_MEM_LOCATION_TYPE_DEVICE,
        __bindgen_anon_1: sys::CUmemLocation_st__bindgen_ty_1 { id: 0 },
    }
}

/// Maps an allocation and lets go of its handle.
fn map(allocation: u64) -> u64 {
    let flags = sys::CUmemAccess_flags::CU_MEM_ACCESS_FLAGS_PROT_READWRITE;
    let (mut address, access) = (0, sys::CUmemAccessDesc { location: first_gpu(), flags });
    // SAFETY: every pointer is to a live local of the type that the call takes.
    unsafe {
        sys::cuMemAddressReserve(&mut address, SIZE, 0, 0, 0).result().unwrap();
        sys::cuMemMap(address, SIZE, 0, allocation, 0).result().unwrap();
        sys::cuMemSetAccess(address, SIZE, &access, 1).result().unwrap();
        sys::cuMemRelease(allocation).result().unwrap();
    }
    address
}

#[test]
fn two_processes_share_virtual_memory_through_a_descriptor() {
    let Some(role) = role() else { return };
    let _context = CudaContext::new(0).unwrap();
    let (mut allocation, mut descriptor) = (0, -1);
    // SAFETY: as in `map`. Zero is valid in every field of the properties, and the descriptor has no other owner.
    unsafe {
        if role == "importer" {
            // The descriptor came as standard input, and goes in as a number.
            let number = std::ptr::without_provenance_mut(libc::dup(0) as usize);
            sys::cuMemImportFromShareableHandle(&mut allocation, number, DESCRIPTOR).result().unwrap();
            let view = map(allocation);
            return write(view + 4096, read(view) + 1);
        }
        let properties = sys::CUmemAllocationProp {
            type_: sys::CUmemAllocationType::CU_MEM_ALLOCATION_TYPE_PINNED,
            requestedHandleTypes: DESCRIPTOR,
            location: first_gpu(),
            ..zeroed()
        };
        sys::cuMemCreate(&mut allocation, SIZE, &properties, 0).result().unwrap();
        sys::cuMemExportToShareableHandle((&raw mut descriptor).cast(), allocation, DESCRIPTOR, 0).result().unwrap();
        let buffer = map(allocation);
        write(buffer, 41);
        assert_passes(again("importer").stdin(Stdio::from(OwnedFd::from_raw_fd(descriptor))));
        assert_eq!(read(buffer + 4096), 42);
    }
}
