/* ------------------------------------------------------------------------------------------------------------------
 * The rest is support. The first process only conducts: it loads no driver, and tells each actor when to take a step.
 */

struct actor {
    const char *name;
    enum { PROCESS, THREAD, THREAD_WITH_CONTEXT, FORK } boundary;
    enum { NO_SETUP, INIT_ONLY, WITH_CONTEXT } setup;
    const char *of;
    int device, no_ptracer;
#if USES_ENV
    const char *const *env;
#endif
#if USES_CONTAINER
    int own_pid, own_ipc, own_shm, own_net;
#endif
#if USES_USER
    int switches_user;
    unsigned user;
#endif
};

/* The run ends at a step that needs a name which a failed call left unset. */
struct role {
    int step;
    enum { ROLE_NEEDS, ROLE_TAKES, ROLE_SETS, ROLE_OPENS, ROLE_LAUNCHES, ROLE_ENDS } kind;
    size_t offset, size;
};
#define NAMED(step, kind, name) {step, kind, offsetof(struct names, name), sizeof v.name}
#define NEEDS(step, name) NAMED(step, ROLE_NEEDS, name)
#define SETS(step, name) NAMED(step, ROLE_SETS, name)
#if USES_OPENS
#define OPENS(step, name) NAMED(step, ROLE_OPENS, name) /* a descriptor, whose number holds in one process */
#endif
#if USES_do_pidfd_getfd
#define TAKES(step, name) NAMED(step, ROLE_TAKES, name) /* a descriptor, by its number where it was opened */
#endif
#if USES_KERNEL
#define LAUNCHES(step) {step, ROLE_LAUNCHES, 0, 0}
#endif
#if USES_do_exit || USES_do_kill
#define ENDS(step) {step, ROLE_ENDS, 0, 0}
#endif
