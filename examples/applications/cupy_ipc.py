"""Gives a worker an array's IPC handle, through which it adds 1."""

import multiprocessing as mp

import cupy
from cupy.cuda import runtime

COUNT = 1 << 20


def worker(handle: bytes) -> None:
    address = runtime.ipcOpenMemHandle(handle)
    memory = cupy.cuda.UnownedMemory(address, 4 * COUNT, owner=None)
    array = cupy.ndarray(COUNT, cupy.float32, cupy.cuda.MemoryPointer(memory, 0))
    array += 1
    runtime.deviceSynchronize()
    runtime.ipcCloseMemHandle(address)


def main() -> None:
    array = cupy.zeros(COUNT, cupy.float32)
    runtime.deviceSynchronize()
    process = mp.get_context("spawn").Process(target=worker, args=(runtime.ipcGetMemHandle(array.data.ptr),))
    process.start()
    process.join()
    assert array.get()[-1] == 1
    print("CuPy", cupy.__version__)


if __name__ == "__main__":
    main()
