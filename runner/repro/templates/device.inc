static cl_uint device_index;
static cl_platform_id platform;
static cl_device_id device;
static cl_context context;
static cl_command_queue queue;
static FILE *oclgrind_log;

/* Zeros when the device does not know the query. */
static char *device_info(cl_device_info query, size_t *size)
{
    if (clGetDeviceInfo(device, query, 0, NULL, size) != CL_SUCCESS)
        *size = 0;
    char *info = allocate(*size + sizeof(cl_ulong));
    clGetDeviceInfo(device, query, *size, info, NULL);
    return info;
}

#ifdef WITH_DEVICE_NUMBER
static cl_ulong device_number(cl_device_info query)
{
    size_t size;
    cl_ulong *info = (void *)device_info(query, &size), number = *info;
    free(info);
    return number;
}

#endif
#ifdef WITH_DEVICE_LISTS
static bool device_lists(cl_device_info query, const char *word)
{
    size_t size, length = strlen(word);
    char *info = device_info(query, &size), *at = info;
    while ((at = memmem(at, info + size - at, word, length)) && isalnum((unsigned char)at[length]))
        at++;
    bool found = at != NULL;
    free(info);
    return found;
}

#endif
#ifdef WITH_DEVICE_VERSION
/* 120 for 1.2. */
static unsigned device_version(cl_device_info query)
{
    size_t size;
    unsigned major = 0, minor = 0;
    char *text = device_info(query, &size);
    sscanf(text, "%*[^0-9]%u.%u", &major, &minor);
    free(text);
    return 100 * major + 10 * minor;
}

#endif
#ifdef WITH_OPENCL_C
static bool has_opencl_c(unsigned version)
{
    size_t size;
    cl_name_version *all = (void *)device_info(CL_DEVICE_OPENCL_C_ALL_VERSIONS, &size);
    unsigned highest = device_version(CL_DEVICE_OPENCL_C_VERSION);
    bool found = version == highest || version <= (highest >= 300 ? 120 : highest);
    for (size_t i = 0; device_version(CL_DEVICE_VERSION) >= 300 && i < size / sizeof *all; i++)
        found |= all[i].version >> 12 == CL_MAKE_VERSION(version / 100, version / 10 % 10, 0) >> 12;
    free(all);
    return found;
}

#endif
static void require(bool present, const char *what)
{
    if (!present) {
        fprintf(stderr, "SKIP: needs %s\n", what);
        leave(UNSUPPORTED);
    }
}

static void choose_device(void)
{
    enum { MOST = 64 };
    cl_platform_id platforms[MOST];
    cl_device_id devices[MOST];
    cl_uint platform_count = 0, index = 0;
    clGetPlatformIDs(MOST, platforms, &platform_count);
    for (cl_uint p = 0; !device && p < platform_count && p < MOST; p++) {
        cl_uint count = 0;
        clGetDeviceIDs(platform = platforms[p], CL_DEVICE_TYPE_ALL, MOST, devices, &count);
        for (cl_uint d = 0; d < count && d < MOST; d++)
            if (index++ == device_index)
                device = devices[d];
    }
    require(device != NULL, "an OpenCL device of that index");
    size_t size;
    char *name = device_info(CL_DEVICE_NAME, &size),
         *driver = device_info(CL_DRIVER_VERSION, &size);
    fprintf(stderr, "device %u: %s, driver %s\n", device_index, name, driver);
    free(name);
    free(driver);
}

static void open_device(unsigned timeout)
{
    signal(SIGALRM, on_timeout);
    alarm(timeout);
    /* Oclgrind finds faults of its own, and only logs them. */
    char path[32];
    check_host((oclgrind_log = tmpfile()) != NULL, "tmpfile");
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(oclgrind_log));
    setenv("OCLGRIND_LOG", path, true);

    choose_device();
    cl_context_properties properties[] = {CL_CONTEXT_PLATFORM, (cl_context_properties)platform, 0};
    cl_int error;
    context = clCreateContext(properties, 1, &device, NULL, NULL, &error);
    check(error, "clCreateContext");
    queue = clCreateCommandQueue(context, device, 0, &error);
    check(error, "clCreateCommandQueue");
}

static void close_device(void)
{
    for (char line[1024]; fgets(line, sizeof line, oclgrind_log); fputs(line, stderr))
        failed |= strstr(line, "\tKernel:") || strstr(line, "FATAL ERROR");
    clReleaseCommandQueue(queue);
    clReleaseContext(context);
    alarm(0);
}

#ifdef WITH_RESTART
/* Processes share only the driver's disk cache. */
static void run_in_new_process(void (*steps)(void))
{
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        steps();
        finished = true;
        exit(failed ? FAULT : NO_FAULT);
    }
    int status;
    check_host(child > 0 && waitpid(child, &status, 0) == child, "fork");
    if (WIFSIGNALED(status))
        fprintf(stderr, "FAIL: %s\n", strsignal(WTERMSIG(status)));
    if (status != 0)
        leave(WIFEXITED(status) ? WEXITSTATUS(status) : FAULT);
}

#endif
