/* ---- Inside an actor: one step ---- */

static _Thread_local struct message mail;
static _Thread_local jmp_buf step_over;
#if USES_VALUE || USES_FIELD
static _Thread_local struct { long long room[32]; size_t offset, size; char form; } slot;
#endif
#if USES_SOURCE || USES_SINK
static _Thread_local struct { unsigned *words; size_t words_to_read; } buffer;
#endif

static _Noreturn void abandon_step(outcome result)
{
    mail.result = result;
    longjmp(step_over, 1);
}

static void *find(const char *symbol)
{
    void *function = dlsym(RTLD_DEFAULT, symbol);
    if (!function) {
        fprintf(stderr, "the library has no %s\n", symbol);
        abandon_step(MISSING_SYMBOL);
    }
    return function;
}

/* For the calls that a step or a set-up rests on: a failure becomes its result. */
#define MUST(call) must(#call, call)
static void must(const char *call, CUresult code)
{
    if (code) {
        fprintf(stderr, "%s returned %u\n", call, code);
        abandon_step(code);
    }
}
#if USES_VALUE || USES_FIELD

static void *value_at(size_t offset, size_t size, char form)
{
    slot = (__typeof__(slot)){.offset = offset, .size = size, .form = form};
    return slot.room;
}
#endif
#if USES_SOURCE || USES_SINK

static void *filled(unsigned word, size_t size)
{
    if (!(buffer.words = malloc(size + 8)))
        abandon_step(2 /* CUDA_ERROR_OUT_OF_MEMORY */);
    for (size_t at = 0; at <= size / 4; at++)
        buffer.words[at] = word;
    return buffer.words;
}
#endif
#if USES_SINK

static void *read_back(size_t size)
{
    buffer.words_to_read = size / 4;
    return filled(0xdeadbeef, size); /* so that a copy that does nothing does not read as zeros */
}
#endif

static void report(outcome result)
{
    mail.result = result;
#if USES_VALUE || USES_FIELD
    if (!result && slot.size) {
        union { long long wide; int narrow; float milliseconds; } got = {0};
        memcpy(&got, (char *)slot.room + slot.offset, slot.size);
        mail.value = slot.form == 'f' ? (long long)(got.milliseconds * 1000.0 + 0.5) /* in microseconds */
                     : slot.form == 'i' ? got.narrow : got.wide;
        mail.has_value = 1;
    }
#endif
#if USES_SINK
    if (!result && buffer.words_to_read) {
        size_t same = 1;
        while (same < buffer.words_to_read && buffer.words[same] == buffer.words[0])
            same++;
        mail.value = buffer.words[0];
        mail.has_value = same == buffer.words_to_read;
        if (!mail.has_value)
            fprintf(stderr, "the range is mixed: %u at its start, %u at byte %zu\n", buffer.words[0],
                    buffer.words[same], same * 4);
    }
#endif
}

/* Goes through the scenario, in which only this step does anything. */
static void take_step(void)
{
    my_step = mail.number;
    v = mail.names;
    if (!setjmp(step_over))
        scenario();
    mail.names = v;
#if USES_VALUE || USES_FIELD
    slot.size = 0;
#endif
#if USES_SOURCE || USES_SINK
    free(buffer.words);
    buffer = (__typeof__(buffer)){0};
#endif
}
#if USES_KERNEL

static struct loaded { void *context, *module; struct loaded *next; } *volatile loaded;

static void *kernel(const char *name, void *module)
{
    void *context, *function;
    if (!module) {
        MUST(DRIVER(cuCtxGetCurrent, void **)(&context));
        for (struct loaded *known = loaded; known && !module; known = known->next)
            module = known->context == context ? known->module : NULL;
    }
    if (!module) {
        MUST(DRIVER(cuModuleLoadData, void **, const char *)(&module, ptx()));
        /* Drivers load each kernel on first use, which could then wait behind a stalled stream. */
        for (const char *const *each = kernel_names; *each; each++)
            kernel(*each, module);
        struct loaded *new = malloc(sizeof *new);
        *new = (struct loaded){context, module, loaded};
        while (!__atomic_compare_exchange_n(&loaded, &new->next, new, 0, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST))
            ;
    }
    MUST(DRIVER(cuModuleGetFunction, void **, void *, const char *)(&function, module, name));
    return function;
}
#endif
#if USES_FORGET

static void forget_kernels(void)
{
    loaded = NULL;
}
#endif
