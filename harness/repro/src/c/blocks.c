#if USES_REPEAT
/* `state` is the number of rounds begun, and of mismatches before the first. */
static int next_round(int *state, int rounds)
{
    if (!conducting)
        return !state[0]++;
    if (!state[0]++) {
        state[1] = mismatches;
        open_blocks++;
        return 1;
    }
    if (state[0] <= rounds && !cut_short && mismatches == state[1])
        return 1;
    close_block();
    return 0;
}

#endif
#if USES_TOGETHER
/* Each lane has a thread in the conductor, which goes through the scenario and conducts only inside that lane. */
static _Thread_local struct lane { int line; pthread_t thread; pthread_barrier_t *start; struct lane *next; } *lanes,
    *my_lane;

static void *run_lane(void *lane)
{
    my_lane = lane;
    scenario();
    return NULL;
}

static int begin_together(const char **names)
{
    for (; conducting && !cut_short && *names; names++)
        is_ready(actor_named(*names));
    if (conducting)
        open_blocks++;
    return 1;
}

static int enter_lane(int line)
{
    if (conducting) {
        struct lane *lane = malloc(sizeof *lane);
        *lane = (struct lane){.line = line, .next = lanes};
        lanes = lane;
        return 0;
    }
    if (my_lane && my_lane->line == line) {
        pthread_barrier_wait(my_lane->start);
        pthread_mutex_lock(&baton);
        conducting = 1;
    }
    return 1;
}

static int leave_lane(int line)
{
    if (my_lane && my_lane->line == line) {
        pthread_mutex_unlock(&baton);
        pthread_exit((void *)(long)mismatches);
    }
    return 0;
}

static int end_together(void)
{
    if (!conducting)
        return 0;
    unsigned count = 0;
    pthread_barrier_t start;
    for (struct lane *lane = lanes; lane; lane = lane->next, count++)
        lane->start = &start;
    pthread_barrier_init(&start, NULL, count);
    pthread_mutex_unlock(&baton);
    for (struct lane *lane = lanes; lane; lane = lane->next)
        need(!(errno = pthread_create(&lane->thread, NULL, run_lane, lane)), "pthread_create");
    for (struct lane *lane; (lane = lanes); lanes = lane->next, free(lane)) {
        void *theirs;
        pthread_join(lane->thread, &theirs);
        mismatches += (long)theirs;
    }
    pthread_mutex_lock(&baton);
    close_block();
    return 0;
}

#endif
#if USES_BARRIER
static void set_barrier(const char **names)
{
    if (!conducting || cut_short)
        return;
    int file = memfd_create("barrier", MFD_CLOEXEC), parties = 0;
    for (; names[parties]; parties++) {
        struct link *link = &links[actor_named(names[parties])];
        link->barrier = fcntl(file, F_DUPFD_CLOEXEC, 0);
        need((link->has_barrier = link->barrier != -1), "the barrier's descriptor");
    }
    need(write(file, &parties, sizeof parties) == sizeof parties && !close(file), "the barrier's count");
}

#endif
