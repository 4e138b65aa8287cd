#if USES_VULKAN || USES_OPENGL
static void need_here(int is_here, const char *what)
{
    if (!is_here) {
        fprintf(stderr, "this needs %s\n", what);
        abandon_step(UNAVAILABLE);
    }
}

/* Returns 0 beside cushare's simulator, where a device that renders on the CPU stands in. */
__attribute__((unused)) static int find_uuid(int device, unsigned char uuid[16])
{
    if (dlsym(RTLD_DEFAULT, "cushareSimulatedDriver"))
        return 0;
    MUST(DRIVER(cuInit, unsigned)(0));
    MUST(DRIVER(cuDeviceGetUuid_v2, void *, int)(uuid, device));
    return 1;
}
#endif
