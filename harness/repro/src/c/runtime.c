#if USES_RUNTIME
/* Copy 1 has state of its own, as a library that links the runtime statically has. */
static void *find_in_runtime(int copy, const char *symbol)
{
    static void *volatile copies[2];
    const char *given = getenv("LIBCUDART"), *names[] = {"libcudart.so.13", "libcudart.so.12", "libcudart.so.11.0"};
    for (int at = 0; at < 3 && !copies[0]; at++)
        copies[0] = dlopen(given ?: names[at], RTLD_LAZY | RTLD_GLOBAL);
    Dl_info first;
    if (copy && !copies[1] && copies[0] && dladdr(dlsym(copies[0], "cudaRuntimeGetVersion"), &first)) {
        /* The dynamic loader loads a file only once. */
        int from = open(first.dli_fname, O_RDONLY), to = memfd_create("libcudart", MFD_CLOEXEC);
        char path[32];
        while (sendfile(to, from, NULL, 1 << 30) > 0)
            ;
        snprintf(path, sizeof path, "/proc/self/fd/%d", to);
        copies[1] = dlopen(path, RTLD_LAZY | RTLD_LOCAL | RTLD_DEEPBIND);
        close(from);
        close(to);
    }
    if (!copies[copy]) {
        fprintf(stderr, "no libcudart could be loaded; set LIBCUDART\n");
        abandon_step(UNAVAILABLE);
    }
    return copy ? dlsym(copies[1], symbol) ?: find(symbol) : find(symbol);
}
#endif
