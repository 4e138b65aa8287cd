/* Two processes that share through the simulator. Macros choose how they find the driver, and what they do wrong. */
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#ifndef ROUNDS
#define ROUNDS 1
#endif
#ifndef AFTER_EXPORT
#define AFTER_EXPORT
#endif
#ifndef WHILE_OPEN
#define WHILE_OPEN
#endif
#ifndef CLOSE
#define CLOSE CALL(cuIpcCloseMemHandle, "", view)
#endif
#ifndef FREE
#define FREE CALL(cuMemFree, "_v2", buffer)
#endif
#ifndef LAST
#define LAST
#endif

typedef struct { char bytes[64]; } Handle;
typedef int (*Function)();

#if defined LINKED
#define CALL(name, suffix, ...) ({ extern int name##_linked() __asm__(#name suffix); name##_linked(__VA_ARGS__); })
#elif defined PROC_ADDRESS
static Function find(const char *name) {
    Function get = dlsym(dlopen("libcuda.so.1", RTLD_LAZY), "cuGetProcAddress_v2"), found;
    get("cuGetProcAddress", &get, 12000, 0L, 0L); /* as libcudart does */
    get(name, &found, 12000, 0L, 0L);
    return found;
}
#define CALL(name, suffix, ...) find(#name)(__VA_ARGS__)
#else
#define CALL(name, suffix, ...) ((Function)dlsym(dlopen("libcuda.so", RTLD_LAZY), #name suffix))(__VA_ARGS__)
#endif

int main(void) {
    int there[2], back[2];
    long context, buffer, view, private;
    Handle handle;
    pipe(there);
    pipe(back);
    int is_child = fork() == 0;
    close(there[is_child]);
    CALL(cuInit, "", 0);
    CALL(cuCtxGetDevice, "", &context); /* 201, as in healthy programs */
    CALL(cuDevicePrimaryCtxRetain, "", &context, 0);
    CALL(cuCtxSetCurrent, "", context);
    CALL(cuMemAlloc, "_v2", &private, 4096L);
    while (is_child && read(there[0], &handle, sizeof handle) > 0) {
        CALL(cuIpcOpenMemHandle, "_v2", &view, handle, 1);
        write(back[1], "", 1);
        read(there[0], &handle, 1);
        CLOSE;
        write(back[1], "", 1);
    }
    if (is_child)
        return 0;
    for (int round = 0; round < ROUNDS; round++) {
        CALL(cuMemAlloc, "_v2", &buffer, 2L << 20);
        CALL(cuMemsetD32, "_v2", buffer, 0x5EC2E7ED, 4L);
        CALL(cuMemcpyHtoD, "_v2", buffer, "confidential", 12L);
        CALL(cuIpcGetMemHandle, "", &handle, buffer + 4096);
        AFTER_EXPORT;
        write(there[1], &handle, sizeof handle);
        read(back[0], &handle, 1);
        WHILE_OPEN;
        write(there[1], "", 1);
        read(back[0], &handle, 1);
        FREE;
    }
    close(there[1]);
    wait(0);
    LAST;
    puts("finished");
    return 0;
}
