#if USES_OPENGL
/* ---- OpenGL, with no header and no window. Each thread has a context of its own. ---- */

#define GL(type, name, ...) ((type (*)())gl_find(#name))(__VA_ARGS__)

static void *gl_find(const char *name)
{
    void *egl = dlopen("libEGL.so.1", RTLD_LAZY);
    need_here(egl != NULL, "libEGL.so.1");
    void *function = ((void *(*)(const char *))dlsym(egl, "eglGetProcAddress"))(name);
    need_here(function != NULL, name);
    return function;
}

__attribute__((unused)) static void gl_open(int device)
{
    static _Thread_local void *context;
    if (context)
        return;
    unsigned char wanted[16], uuid[16];
    int is_real = find_uuid(device, wanted), count = 0;
    void *all[64], *found = NULL, *config;
    GL(int, eglQueryDevicesEXT, 64, all, &count);
    for (int at = 0; at < count && !found; at++) {
        const char *extensions = GL(const char *, eglQueryDeviceStringEXT, all[at], 0x3055) ?: "";
        if (!is_real)
            found = strstr(extensions, "EGL_MESA_device_software") ? all[at] : NULL;
        else if (strstr(extensions, "EGL_EXT_device_persistent_id") && GL(int, eglQueryDeviceBinaryEXT, all[at], 0x335C, 16, uuid, &(int){0}))
            found = memcmp(uuid, wanted, 16) ? NULL : all[at];
    }
    need_here(found != NULL, "an EGL driver for this GPU");
    void *display = GL(void *, eglGetPlatformDisplay, 0x313F, found, NULL);
    GL(int, eglInitialize, display, NULL, NULL);
    GL(int, eglBindAPI, 0x30A2);
    need_here(GL(int, eglChooseConfig, display, (int[]){0x3033, 1, 0x3040, 8, 0x3038}, &config, 1, &count) && count, "OpenGL");
    context = GL(void *, eglCreateContext, display, config, NULL, (int[]){0x3098, 4, 0x30FB, 5, 0x3038});
    need_here(context && GL(int, eglMakeCurrent, display, NULL, NULL, context), "OpenGL 4.5");
}

static outcome gl_finish(void)
{
    GL(void, glFinish);
    return GL(unsigned, glGetError);
}

/* R32UI, then RED_INTEGER and UNSIGNED_INT. */
enum { GL_WORDS = 0x8236, GL_RED = 0x8D94, GL_WORD = 0x1405 };
#endif
#if USES_do_gl_buffer

static outcome do_gl_buffer(unsigned *out, size_t size, int fd, int device)
{
    unsigned memory;
    gl_open(device);
    GL(void, glCreateBuffers, 1, out);
    if (fd == -1) {
        GL(void, glNamedBufferData, *out, size, NULL, 0x88E8);
    } else {
        GL(void, glCreateMemoryObjectsEXT, 1, &memory);
        GL(void, glImportMemoryFdEXT, memory, (unsigned long long)size, 0x9586, fd);
        GL(void, glNamedBufferStorageMemEXT, *out, size, memory, 0ULL);
    }
    return gl_finish();
}
#endif
#if USES_do_gl_write

static outcome do_gl_write(unsigned buffer, unsigned word, size_t size)
{
    GL(void, glClearNamedBufferSubData, buffer, GL_WORDS, (size_t)0, size, GL_RED, GL_WORD, &word);
    return gl_finish();
}
#endif
#if USES_do_gl_read

static outcome do_gl_read(void *into, unsigned buffer, size_t size)
{
    GL(void, glGetNamedBufferSubData, buffer, (size_t)0, size, into);
    return gl_finish();
}
#endif
#if USES_do_gl_delete

static outcome do_gl_delete(unsigned buffer)
{
    GL(void, glDeleteBuffers, 1, &buffer);
    return gl_finish();
}
#endif
#if USES_do_gl_texture

static outcome do_gl_texture(unsigned *out, unsigned width, unsigned height, unsigned word, int device)
{
    gl_open(device);
    GL(void, glCreateTextures, 0x0DE1, 1, out);
    GL(void, glTextureStorage2D, *out, 1, GL_WORDS, width, height);
    GL(void, glClearTexImage, *out, 0, GL_RED, GL_WORD, &word);
    return gl_finish();
}
#endif
#if USES_do_gl_read_texture

static outcome do_gl_read_texture(void *into, unsigned texture, size_t size)
{
    GL(void, glGetTextureImage, texture, 0, GL_RED, GL_WORD, (int)size, into);
    return gl_finish();
}
#endif
#if USES_do_gl_delete_texture

static outcome do_gl_delete_texture(unsigned texture)
{
    GL(void, glDeleteTextures, 1, &texture);
    return gl_finish();
}
#endif
