"""The worker is forked from a process that has used CUDA."""

import multiprocessing as mp

from cupy.cuda import runtime

if __name__ == "__main__":
    handle = runtime.ipcGetMemHandle(runtime.malloc(2 << 20))
    process = mp.get_context("fork").Process(target=runtime.ipcOpenMemHandle, args=(handle,))
    process.start()
    process.join()
