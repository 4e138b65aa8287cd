/* ---- The conductor: steps and their verdicts ---- */

static struct view everything; /* a descriptor has the number that it got where it was opened */
static int cut_short;
static _Thread_local int conducting, mismatches;
static _Thread_local struct { struct link *link; struct message reply; int ran; } last;
#if USES_KERNEL
static int surprised;
#endif
#if USES_do_pidfd_getfd
static struct link *opener[sizeof(struct names)];
#endif
#if USES_do_pid
static struct link *process_named[sizeof(struct names)];

static int has_ended(struct link *process)
{
    return process->dead || poll(&(struct pollfd){process->control, POLLIN, 0}, 1, 0) > 0;
}
#endif
#if USES_REPEAT || USES_TOGETHER

/* Lines wait for the end of the outermost block, so that each step has one and they come in order. */
static char *lines[LAST_STEP + 1];
static int open_blocks;

static void close_block(void)
{
    open_blocks--;
    for (int step = 0; step <= LAST_STEP && !open_blocks; step++) {
        fputs(lines[step] ? lines[step] : "", stdout);
        free(lines[step]);
        lines[step] = NULL;
    }
}
#endif

static void print_outcome(FILE *to, outcome result)
{
    static const char *const kinds[] = {"code %u", "errno %u", "crash %u", "exit %u", "hang", "missing"};
    fprintf(to, result == CRASH(0) ? "crash" : kinds[result >> 32], (unsigned)result);
}

/* Judges a step and prints its line. With no reply, it was not run. */
static void judge(int step, const char *actor, const char *call, const outcome *expected, const struct message *reply)
{
    char *line;
    size_t size;
    FILE *to = open_memstream(&line, &size);
    need(to != NULL, "open_memstream");
    int fits = *expected == -1;
    fprintf(to, "step %d %s %.*s: expected %s", step, actor, (int)strcspn(call, "("), call, fits ? "anything" : "");
    for (const outcome *each = expected; *each != -1; each++) {
#if USES_EXPECTED_VALUE
        if (*each == MARK(6)) {
            fprintf(to, each[1] == each[2] ? ", value %lld" : ", value %lld to %lld", each[1], each[2]);
            if (reply && !reply->result)
                fits &= reply->has_value && each[1] <= reply->value && reply->value <= each[2];
            break;
        }
#endif
        fputs(each == expected ? "" : " or ", to);
        print_outcome(to, *each);
        fits |= reply && (reply->result == *each || (*each == CRASH(0) && reply->result >> 32 == *each >> 32));
    }
    if (reply) {
        fputs("; got ", to);
        print_outcome(to, reply->result);
        if (reply->has_value)
            fprintf(to, ", value %lld", reply->value);
        mismatches += !fits;
#if USES_KERNEL
        surprised |= !fits && reply->result;
#endif
    }
    fprintf(to, "; %s\n", !reply ? "not run" : fits ? "ok" : "MISMATCH");
    fclose(to);
#if USES_REPEAT || USES_TOGETHER
    if (open_blocks && step <= LAST_STEP) {
        int newer = reply || !lines[step]; /* the last round that ran is the one that counts */
        free(newer ? lines[step] : line);
        lines[step] = newer ? line : lines[step];
        return;
    }
#endif
    fputs(line, stdout);
    free(line);
}

#define EACH_ROLE(role, number) for (const struct role *role = roles; role->step; role++) if (role->step == number)

static int can_run(int step, const struct view *view)
{
    EACH_ROLE(role, step) {
        cut_short |= role->kind == ROLE_NEEDS && !view->is_set[role->offset];
#if USES_do_pidfd_getfd
        cut_short |= role->kind == ROLE_TAKES && !everything.is_set[role->offset];
#endif
#if USES_do_pid
        /* The id of a process that has ended may be another's by now. */
        cut_short |= role->kind == ROLE_NEEDS && process_named[role->offset] && has_ended(process_named[role->offset]);
#endif
#if USES_KERNEL
        /* With memory in an unknown state a kernel could fault, and a fault is logged against the GPU. */
        cut_short |= role->kind == ROLE_LAUNCHES && surprised;
#endif
    }
    return !cut_short;
}

/* Gives a name a value, or none, in one process or else in all. */
static void set_name(size_t offset, size_t size, const void *value, struct link *only)
{
    for (int at = 0; at <= ACTORS; at++) {
        struct view *view = at < ACTORS ? &links[at].view : &everything;
        view->is_set[offset] = value && (!only || only == &links[at] || at == ACTORS);
        if (view->is_set[offset])
            memcpy((char *)&view->names + offset, value, size);
    }
}

static void conduct(int step, const char *actor, const char *call, const outcome *expected)
{
    if (!conducting)
        return;
    struct link *link = last.link = &links[actor_named(actor)], *process = link->process;
    cut_short = cut_short || !is_ready(link - links);
    if (!(last.ran = can_run(step, &process->view))) {
        judge(step, actor, call, expected, NULL);
        return;
    }
    struct message *reply = &last.reply;
    *reply = (struct message){.order = TAKE_STEP, .number = step, .names = process->view.names};
#if USES_do_pidfd_getfd
    EACH_ROLE(role, step) {
        if (role->kind == ROLE_TAKES) {
            memcpy((char *)&reply->names + role->offset, (char *)&everything.names + role->offset, role->size);
            reply->pid = opener[role->offset]->dead ? 0 : opener[role->offset]->pid;
        }
    }
#endif
#if USES_SHARED_EVENTS
    glob_t before = event_files(process);
#endif
    int barrier = -1;
#if USES_BARRIER
    if (link->has_barrier)
        barrier = link->barrier;
    link->has_barrier = 0;
#endif
    ask(link, reply, barrier, -1, STEP_MS);
#if USES_BARRIER
    close(barrier);
#endif
#if USES_SHARED_EVENTS
    if (strstr(call, "EventCreate") || strstr(call, "IpcGetEventHandle"))
        note_leftovers(process, before);
    else
        globfree(&before);
#endif
#if USES_RUNTIME || USES_VULKAN || USES_OPENGL
    if (reply->result == UNAVAILABLE)
        give_up(actor, "this machine lacks what the step needs");
#endif
#if USES_do_kill
    if (reply->result == KILL_ME) {
        shutdown(process->control, SHUT_WR);
        reply->result = end_of(process, GRACE_MS) == HANG ? HANG : 0;
    }
#endif
    EACH_ROLE(role, step) {
        if (role->kind == ROLE_SETS || role->kind == ROLE_OPENS)
            set_name(role->offset, role->size, reply->result ? NULL : (char *)&reply->names + role->offset,
                     role->kind == ROLE_OPENS ? process : NULL);
#if USES_do_pidfd_getfd
        if (role->kind == ROLE_OPENS)
            opener[role->offset] = process;
#endif
#if USES_do_pid
        if (role->kind == ROLE_SETS && !strncmp(call, "do_pid(", 7))
            process_named[role->offset] = process;
#endif
#if USES_do_exit || USES_do_kill
        if (role->kind == ROLE_ENDS) {
            process->dead = 1;
            reply->result = reply->result == EXIT(0) ? 0 : reply->result;
        }
#endif
    }
    judge(step, actor, call, expected, reply);
}
#if USES_CHECK

static void load_names(void)
{
    if (conducting)
        v = everything.names;
}

static void check(int step, int holds, const outcome *expected)
{
    struct message reply = {.has_value = 1, .value = holds};
    if (conducting)
        judge(step, "-", "check", expected, can_run(step, &everything) ? &reply : NULL);
}
#endif
#if USES_KEEP

static void keep_value(size_t offset, size_t size)
{
    if (conducting && last.ran)
        set_name(offset, size, last.reply.has_value ? &last.reply.value : NULL, NULL);
}
#endif
#if USES_SEND

static void send_descriptor(size_t offset, const char *actor)
{
    if (!conducting || !last.ran || last.reply.result)
        return;
    struct message request = {.order = GIVE_DESCRIPTOR};
    memcpy(&request.number, (char *)&last.reply.names + offset, sizeof(int));
    int descriptor = ask(last.link, &request, -1, -1, SET_UP_MS);
    struct link *to = &links[actor_named(actor)];
#if USES_FORK
    if (!to->process->started) {
        __typeof__(&held[0][0]) place = &held[to->process - links][offset];
        if (place->waits)
            close(place->descriptor);
        place->waits = 1;
        place->descriptor = descriptor;
        return;
    }
#endif
    deliver(to->started ? to : to->process, offset, descriptor);
}
#endif
