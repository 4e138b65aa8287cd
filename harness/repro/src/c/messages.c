#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#if USES_SHARED_EVENTS
#include <glob.h>
#endif
#if USES_USER
#include <grp.h>
#endif
#include <poll.h>
#include <pthread.h>
#if USES_BARRIER
#include <sched.h>
#endif
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#if USES_do_shm_create || USES_do_host_map || USES_do_host_unmap || USES_RUNTIME || USES_BARRIER
#include <sys/mman.h>
#endif
#if USES_CONTAINER
#include <sys/mount.h>
#endif
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#if USES_RUNTIME
#include <sys/sendfile.h>
#endif
#if USES_do_forbid
#include <linux/filter.h>
#include <linux/seccomp.h>
#endif
#if USES_do_pidfd_getfd || USES_do_forbid
#include <sys/syscall.h>
#endif
#include <sys/wait.h>
#if USES_BARRIER
#include <time.h>
#endif
#include <unistd.h>

#define ACTORS ((int)(sizeof actors / sizeof *actors))
#define COULD_NOT_TEST 3
#if USES_RUNTIME || USES_VULKAN || USES_OPENGL
#define UNAVAILABLE MARK(8)
#endif
#if USES_do_kill
#define KILL_ME MARK(7)
#endif

/* A request to an actor, which comes back as the reply. */
struct message {
    enum { SET_UP, TAKE_STEP, START, GET_CONTEXT, GIVE_DESCRIPTOR, KEEP_DESCRIPTOR } order;
    int number; /* of a step, an actor or a descriptor */
    int pid, has_value;
    long long value;
    void *context;
    outcome result;
    struct names names;
};

/* Sends a message, and with it each of two descriptors that is not -1. */
static int post(int socket, const struct message *message, int first, int second)
{
    int descriptors[2] = {first, second};
    size_t bytes = ((first >= 0) + (second >= 0)) * sizeof(int);
    union { struct cmsghdr head; char room[CMSG_SPACE(sizeof descriptors)]; } extra = {.room = {0}};
    struct iovec body = {(void *)message, sizeof *message};
    struct msghdr all = {.msg_iov = &body, .msg_iovlen = 1};
    if (bytes) {
        extra.head = (struct cmsghdr){.cmsg_len = CMSG_LEN(bytes), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
        memcpy(CMSG_DATA(&extra.head), descriptors, bytes);
        all.msg_control = &extra;
        all.msg_controllen = CMSG_SPACE(bytes);
    }
    return TEMP_FAILURE_RETRY(sendmsg(socket, &all, MSG_NOSIGNAL)) > 0;
}

static int receive(int socket, struct message *message, int descriptors[2])
{
    union { struct cmsghdr head; char room[CMSG_SPACE(2 * sizeof(int))]; } extra;
    struct iovec body = {message, sizeof *message};
    struct msghdr all = {.msg_iov = &body, .msg_iovlen = 1, .msg_control = &extra, .msg_controllen = sizeof extra};
    descriptors[0] = descriptors[1] = -1;
    if (TEMP_FAILURE_RETRY(recvmsg(socket, &all, MSG_CMSG_CLOEXEC | MSG_WAITALL)) != (ssize_t)sizeof *message)
        return 0;
    if (CMSG_FIRSTHDR(&all))
        memcpy(descriptors, CMSG_DATA(&extra.head), extra.head.cmsg_len - CMSG_LEN(0));
    return 1;
}
