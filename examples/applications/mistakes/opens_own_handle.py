"""A thread opens a handle that its own process exported."""

from threading import Thread

from cupy.cuda import runtime

if __name__ == "__main__":
    handle = runtime.ipcGetMemHandle(runtime.malloc(2 << 20))
    Thread(target=runtime.ipcOpenMemHandle, args=(handle,)).start()
