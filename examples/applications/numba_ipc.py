"""Gives a worker a device array, which it reads and overwrites."""

import multiprocessing as mp
from importlib.metadata import version
from typing import Any

import numpy
from numba import cuda

COUNT = 1 << 20


def worker(handle: Any) -> None:
    with handle as array:
        array.copy_to_device(array.copy_to_host() + 1)
        cuda.synchronize()


def main() -> None:
    array = cuda.to_device(numpy.zeros(COUNT, numpy.float32))
    process = mp.get_context("spawn").Process(target=worker, args=(array.get_ipc_handle(),))
    process.start()
    process.join()
    assert array.copy_to_host()[-1] == 1
    print("Numba", version("numba"), "with numba-cuda", version("numba-cuda"))


if __name__ == "__main__":
    main()
