"""The worker that exports a buffer has exited by the time that its handle is opened."""

import multiprocessing as mp

from cupy.cuda import runtime


def export() -> bytes:
    return bytes(runtime.ipcGetMemHandle(runtime.malloc(2 << 20)))


if __name__ == "__main__":
    with mp.get_context("spawn").Pool(1) as workers:
        handle = workers.apply(export)
    runtime.ipcOpenMemHandle(handle)
