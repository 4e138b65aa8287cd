"""Gives a worker a memory pool and a buffer from it, which it fills."""

import ctypes
import multiprocessing as mp
from importlib.metadata import version
from multiprocessing.connection import Connection

from cuda.core import Device, DeviceMemoryResource, DeviceMemoryResourceOptions, LegacyPinnedMemoryResource

SIZE = 2 << 20


def worker(pool: DeviceMemoryResource, pipe: Connection) -> None:
    device = Device()
    device.set_current()
    stream = device.create_stream()
    buffer = pipe.recv()
    buffer.fill(7, stream=stream)
    buffer.close(stream)
    stream.sync()
    pool.close()


def main() -> None:
    device = Device()
    device.set_current()
    stream = device.create_stream()
    pool = DeviceMemoryResource(device, DeviceMemoryResourceOptions(ipc_enabled=True, max_size=32 * SIZE))
    buffer = pool.allocate(SIZE, stream=stream)
    stream.sync()

    context = mp.get_context("spawn")
    near, far = context.Pipe()
    process = context.Process(target=worker, args=(pool, far))
    process.start()
    near.send(buffer)
    process.join()

    copy = LegacyPinnedMemoryResource().allocate(SIZE, stream=stream)
    buffer.copy_to(copy, stream=stream)
    buffer.close(stream)
    stream.sync()
    assert ctypes.string_at(int(copy.handle), 1) == b"\x07"
    pool.close()
    print("cuda.core", version("cuda-core"))


if __name__ == "__main__":
    main()
