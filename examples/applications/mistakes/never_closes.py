"""The worker never closes the handle that it opens."""

import multiprocessing as mp

from cupy.cuda import runtime


def worker(handle: bytes) -> None:
    runtime.memset(runtime.ipcOpenMemHandle(handle), 1, 4)
    runtime.deviceSynchronize()


if __name__ == "__main__":
    buffer = runtime.malloc(2 << 20)
    process = mp.get_context("spawn").Process(target=worker, args=(runtime.ipcGetMemHandle(buffer),))
    process.start()
    process.join()
    runtime.free(buffer)
