/* With -DDRIVER, a libcuda that does nothing. Without, two processes that share 200,000 buffers through it. */
#include <unistd.h>
#include <sys/wait.h>

typedef struct { long words[8]; } Handle;

#ifdef DRIVER
int cuInit(int flags) { return 0; }
int cuCtxGetCurrent(long *context) { *context = 1; return 0; }
int cuMemAlloc_v2(long *out, long size) { static long next; *out = next += size; return 0; }
int cuMemFree_v2(long buffer) { return 0; }
int cuIpcGetMemHandle(Handle *out, long buffer) { *out = (Handle){{buffer}}; return 0; }
int cuIpcOpenMemHandle_v2(long *out, Handle handle, int flags) { *out = handle.words[0]; return 0; }
int cuIpcCloseMemHandle(long view) { return 0; }
#else
int cuInit(int), cuMemAlloc_v2(long *, long), cuMemFree_v2(long), cuIpcGetMemHandle(Handle *, long);
int cuIpcOpenMemHandle_v2(long *, Handle, int), cuIpcCloseMemHandle(long);

int main(void) {
    int there[2], back[2];
    if (pipe(there) || pipe(back))
        return 1;
    int is_child = fork() == 0;
    cuInit(0);
    for (int round = 0; round < 200000; round++) {
        Handle handle;
        long memory;
        if (is_child) {
            read(there[0], &handle, sizeof handle);
            cuIpcOpenMemHandle_v2(&memory, handle, 1);
            cuIpcCloseMemHandle(memory);
            write(back[1], "", 1);
        } else {
            cuMemAlloc_v2(&memory, 2 << 20);
            cuIpcGetMemHandle(&handle, memory);
            write(there[1], &handle, sizeof handle);
            read(back[0], &handle, 1);
            cuMemFree_v2(memory);
        }
    }
    wait(0);
}
#endif
