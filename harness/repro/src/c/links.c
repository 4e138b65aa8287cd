/* ---- The conductor: starting, asking and ending actors ---- */

#define SET_UP_MS 60000
#define GRACE_MS 10000 /* a process that is stuck in the kernel driver is then given up on */

/* The names as one process sees them: descriptors have other numbers in each. */
struct view {
    struct names names;
    char is_set[sizeof(struct names)]; /* by offset */
};

static struct link {
    int started, socket;
    void *context;
    struct link *process; /* the actor on its process's main thread, which alone has the rest */
    int control, pid, dead;
    struct view view;
#if USES_TOGETHER
    pthread_mutex_t busy;
#endif
#if USES_BARRIER
    int has_barrier, barrier; /* a descriptor, which goes with its next step */
#endif
} links[ACTORS];
#if USES_TOGETHER

/* Held by whichever of the conductor's threads is not waiting for an actor. */
static pthread_mutex_t baton = PTHREAD_MUTEX_INITIALIZER;
#endif
#if USES_SHARED_EVENTS

/* libcuda keeps interprocess events in /dev/shm, and cannot remove them when its process is killed. */
static char *leftovers[256];
static size_t leftover_count;

static glob_t event_files(const struct link *process)
{
    char pattern[64];
    glob_t found = {0};
    snprintf(pattern, sizeof pattern, "/dev/shm/cuda.shm.*.%x.*", process->pid);
    glob(pattern, 0, NULL, &found);
    return found;
}

static void note_leftovers(const struct link *process, glob_t before)
{
    glob_t after = event_files(process);
    for (size_t at = 0; at < after.gl_pathc && leftover_count < sizeof leftovers / sizeof *leftovers; at++) {
        size_t old = 0;
        while (old < before.gl_pathc && strcmp(before.gl_pathv[old], after.gl_pathv[at]))
            old++;
        if (old == before.gl_pathc)
            leftovers[leftover_count++] = strdup(after.gl_pathv[at]);
    }
    globfree(&before);
    globfree(&after);
}
#endif

static outcome end_of(struct link *process, int ms)
{
    outcome end = CRASH(SIGKILL); /* if its supervisor went without a word */
    if (poll(&(struct pollfd){process->control, POLLIN, 0}, 1, ms) <= 0)
        return HANG;
    recv(process->control, &end, sizeof end, MSG_PEEK);
    return end;
}

static _Noreturn void finish(int status)
{
    int stuck = 0;
    for (struct link *link = links; link < links + ACTORS; link++)
        if (link->started && link->process == link)
            shutdown(link->control, SHUT_WR);
    for (struct link *link = links; link < links + ACTORS; link++)
        if (link->started && link->process == link)
            stuck |= end_of(link, GRACE_MS) == HANG;
    while (!stuck && wait(NULL) > 0)
        ;
#if USES_SHARED_EVENTS
    while (leftover_count)
        unlink(leftovers[--leftover_count]);
#endif
    exit(status);
}

static _Noreturn void give_up(const char *actor, const char *why)
{
    printf("could not test: %s: %s\n", actor, why);
    finish(COULD_NOT_TEST);
}

static int actor_named(const char *name)
{
    for (int at = 0; at < ACTORS; at++)
        if (!strcmp(actors[at].name, name))
            return at;
    give_up(name, "there is no such actor");
}

/* Waits for a reply. If the process ends or hangs instead, that is the result. Returns any descriptor that came. */
static int await(struct link *link, struct message *message, int ms)
{
    struct pollfd watched[] = {{link->process->control, POLLIN, 0}, {link->socket, POLLIN, 0}};
    int descriptors[2], ready = poll(watched, 2, ms) > 0;
    if (watched[1].revents && receive(link->socket, message, descriptors))
        return descriptors[0];
    message->result = ready ? end_of(link->process, ms) : HANG;
    link->process->dead = 1;
    shutdown(link->process->control, SHUT_WR);
    return -1;
}

static int ask(struct link *link, struct message *message, int first, int second, int ms)
{
#if USES_TOGETHER
    pthread_mutex_unlock(&baton);
    pthread_mutex_lock(&link->busy);
#endif
    post(link->socket, message, first, second);
    int descriptor = await(link, message, ms);
#if USES_TOGETHER
    pthread_mutex_unlock(&link->busy);
    pthread_mutex_lock(&baton);
#endif
    return descriptor;
}

/* Keeps one end of a new pair of sockets, and returns the other. */
static int far_end(int *near)
{
    int ends[2];
    need(!socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends), "socketpair");
    *near = ends[0];
    return ends[1];
}

static void await_set_up(int at)
{
    struct message reply = {0};
    await(&links[at], &reply, SET_UP_MS);
    if (reply.result)
        give_up(actors[at].name, "its set-up failed");
    links[at].context = reply.context;
    links[at].pid = reply.pid;
}

#if USES_ENV
/* The numbers in CUDA_VISIBLE_DEVICES count within the GPUs that this program was given. */
static void set_variable(const char *setting)
{
    const char *name = "CUDA_VISIBLE_DEVICES=", *given = getenv("CUDA_VISIBLE_DEVICES");
    if (given && !strncmp(setting, "CUDA_DEVICE_ORDER=", 18))
        return; /* it would renumber them */
    if (!given || strncmp(setting, name, strlen(name))) {
        putenv((char *)setting);
        return;
    }
    char list[4096] = "", *wanted = strdup(setting + strlen(name)), *end;
    for (char *entry; (entry = strsep(&wanted, ",")) && *entry && strlen(list) < 4000;) {
        long number = strtol(entry, &end, 10);
        char *rest = strdup(given), *gpu = NULL;
        while (end != entry && number-- >= 0 && (gpu = strsep(&rest, ",")))
            if (!*gpu || *gpu == '-') /* the driver reads no further */
                rest = NULL;
        sprintf(list + strlen(list), "%s%.80s", *list ? "," : "", gpu ? gpu : "-1");
    }
    setenv("CUDA_VISIBLE_DEVICES", list, 1);
}

#endif
/* Runs this program again, so that no two processes share an address layout. */
static void spawn(int at, char *program, const char *path)
{
    int socket = far_end(&links[at].socket), control = far_end(&links[at].control), child = fork();
    need(child != -1, "fork");
    if (!child) {
        char details[48];
        snprintf(details, sizeof details, "%d %d %d", at, dup(socket), dup(control));
#if USES_ENV
        for (const char *const *setting = actors[at].env; setting && *setting; setting++)
            set_variable(*setting);
#endif
        execl("/proc/self/exe", program, path, "--actor", details, (char *)NULL);
        need(0, "exec");
    }
    close(socket);
    close(control);
    links[at].started = 1;
    post(links[at].socket, &(struct message){.order = SET_UP, .number = at}, -1, -1);
}
#if USES_SEND

static void deliver(struct link *link, size_t offset, int descriptor)
{
    struct message request = {.order = KEEP_DESCRIPTOR, .number = -1};
    if (descriptor != -1) {
        ask(link, &request, descriptor, -1, SET_UP_MS);
        close(descriptor);
        if (request.number == -1 && !request.result)
            give_up(actors[link - links].name, "a descriptor did not arrive");
    }
    memcpy((char *)&link->process->view.names + offset, &request.number, sizeof(int));
    link->process->view.is_set[offset] = 1;
}
#if USES_FORK

/* Descriptors for processes that are not forked yet, by actor and offset. */
static struct { int waits, descriptor; } held[ACTORS][sizeof(struct names)];
#endif
#endif

/* Whether the actor can take a step. A thread or a fork that does not exist yet starts here. */
static int is_ready(int at)
{
    struct link *link = &links[at];
#if USES_THREAD || USES_FORK
    if (!link->started && !link->process->dead) {
        struct link *parent = &links[actor_named(actors[at].of)];
        if (!is_ready(parent - links))
            return 0;
        struct message request = {.order = GET_CONTEXT, .context = parent->context};
        int adopts = actors[at].boundary == THREAD && actors[at].setup == WITH_CONTEXT;
        if (adopts && !parent->context)
            ask(parent, &request, -1, -1, SET_UP_MS);
        request = (struct message){.order = START, .number = at, .context = adopts ? request.context : NULL};
        int socket = far_end(&link->socket), control = link->process == link ? far_end(&link->control) : -1;
        ask(parent, &request, socket, control, SET_UP_MS);
        close(socket);
        close(control);
        link->started = 1;
        link->view = parent->process->view;
        request.order = SET_UP;
        post(link->socket, &request, -1, -1);
        await_set_up(at);
#if USES_SEND
#if USES_FORK
        for (size_t offset = 0; offset < sizeof(struct names); offset++) {
            if (held[at][offset].waits && link->view.is_set[offset])
                close(held[at][offset].descriptor); /* it has inherited its parent's */
            else if (held[at][offset].waits)
                deliver(link, offset, held[at][offset].descriptor);
            held[at][offset].waits = 0;
        }
#endif
#endif
    }
#endif
    return !link->process->dead;
}
