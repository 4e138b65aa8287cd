"""The exporter frees its buffer while the worker has it open."""

import multiprocessing as mp
from multiprocessing.connection import Connection

from cupy.cuda import runtime


def worker(handle: bytes, pipe: Connection) -> None:
    view = runtime.ipcOpenMemHandle(handle)
    pipe.send("opened")
    pipe.recv()
    runtime.ipcCloseMemHandle(view)


if __name__ == "__main__":
    buffer = runtime.malloc(2 << 20)
    near, far = mp.Pipe()
    process = mp.get_context("spawn").Process(target=worker, args=(runtime.ipcGetMemHandle(buffer), far))
    process.start()
    far.close()
    near.recv()
    runtime.free(buffer)
    near.send("freed")
    process.join()
