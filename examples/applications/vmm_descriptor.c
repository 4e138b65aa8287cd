/* Sends a VMM allocation's descriptor to a child over a Unix socket. The child overwrites the memory.
 *
 *     nvcc vmm_descriptor.c -lcuda -o vmm_descriptor
 */
#include <assert.h>
#include <cuda.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define SIZE (2 << 20)
#define TYPE CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR

static void check(CUresult result) { assert(result == CUDA_SUCCESS); }

static void start(void) {
    CUcontext context;
    check(cuInit(0));
    check(cuDevicePrimaryCtxRetain(&context, 0));
    check(cuCtxSetCurrent(context));
}

static CUdeviceptr map(CUmemGenericAllocationHandle allocation) {
    CUmemAccessDesc access = {{CU_MEM_LOCATION_TYPE_DEVICE}, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
    CUdeviceptr address;
    check(cuMemAddressReserve(&address, SIZE, 0, 0, 0));
    check(cuMemMap(address, SIZE, 0, allocation, 0));
    check(cuMemSetAccess(address, SIZE, &access, 1));
    return address;
}

static void release(CUdeviceptr address, CUmemGenericAllocationHandle allocation) {
    check(cuMemUnmap(address, SIZE));
    check(cuMemRelease(allocation));
    check(cuMemAddressFree(address, SIZE));
}

/* Sends `fd`, or with -1 receives one. */
static int pass(int socket, int fd) {
    char byte = 0;
    _Alignas(struct cmsghdr) char room[CMSG_SPACE(sizeof fd)] = {0};
    struct iovec data = {&byte, 1};
    struct msghdr message = {.msg_iov = &data, .msg_iovlen = 1, .msg_control = room, .msg_controllen = sizeof room};
    struct cmsghdr *header = CMSG_FIRSTHDR(&message);
    *header = (struct cmsghdr){.cmsg_len = CMSG_LEN(sizeof fd), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
    memcpy(CMSG_DATA(header), &fd, sizeof fd);
    ssize_t moved = fd < 0 ? recvmsg(socket, &message, 0) : sendmsg(socket, &message, 0);
    assert(moved == 1);
    memcpy(&fd, CMSG_DATA(header), sizeof fd);
    return fd;
}

static void import(int socket) {
    CUmemGenericAllocationHandle allocation;
    int fd = pass(socket, -1);
    check(cuMemImportFromShareableHandle(&allocation, (void *)(long)fd, TYPE));
    close(fd);
    CUdeviceptr view = map(allocation);
    check(cuMemsetD32(view, 7, SIZE / 4));
    check(cuCtxSynchronize());
    release(view, allocation);
}

static void export(int socket) {
    CUmemAllocationProp properties = {CU_MEM_ALLOCATION_TYPE_PINNED, TYPE, {CU_MEM_LOCATION_TYPE_DEVICE}};
    CUmemGenericAllocationHandle allocation;
    int fd, word;
    check(cuMemCreate(&allocation, SIZE, &properties, 0));
    CUdeviceptr buffer = map(allocation);
    check(cuMemExportToShareableHandle(&fd, allocation, TYPE, 0));
    close(pass(socket, fd));
    wait(NULL);
    check(cuMemcpyDtoH(&word, buffer, sizeof word));
    assert(word == 7);
    release(buffer, allocation);
}

int main(void) {
    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, sockets))
        return 1;
    /* A child that is forked after cuInit cannot use CUDA. */
    int is_child = fork() == 0;
    close(sockets[!is_child]);
    start();
    (is_child ? import : export)(sockets[is_child]);
    return 0;
}
