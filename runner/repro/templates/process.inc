enum { NO_FAULT = 0, FAULT = 1, HOST_PROBLEM = 2, UNSUPPORTED = 77 };

static bool failed, finished;
#ifdef WITH_FILES
static char scratch[4096];
#endif
#ifdef WITH_REFUSALS
static cl_int wanted_error;
static jmp_buf refusal;
#endif

#define REPORT(...) (failed = true, fprintf(stderr, __VA_ARGS__))

#ifdef WITH_FILES
static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

#endif
static _Noreturn void leave(int code)
{
#ifdef WITH_FILES
    if (*scratch)
        nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
#endif
    fflush(NULL);
    _exit(code);
}

static void check_host(bool succeeded, const char *what)
{
    if (!succeeded) {
        perror(what);
        leave(HOST_PROBLEM);
    }
}

static void *allocate(size_t size)
{
    void *bytes = NULL;
    check_host(posix_memalign(&bytes, 4096, size + 1) == 0, "out of memory");
    return memset(bytes, 0, size + 1);
}

static void check(cl_int error, const char *call)
{
    fesetenv(FE_DFL_ENV); /* a driver may leave another rounding mode on this thread */
    if (error == CL_SUCCESS)
        return;
#ifdef WITH_REFUSALS
    if (error == wanted_error)
        longjmp(refusal, 1);
#endif
    fprintf(stderr, "FAIL: %s gave error %d\n", call, error);
    leave(FAULT);
}

#ifdef WITH_REFUSALS
static void must_fail(void (*step)(void), cl_int error, const char *what)
{
    wanted_error = error;
    if (setjmp(refusal) == 0) {
        step();
        REPORT("%s, but it succeeded\n", what);
    }
    wanted_error = CL_SUCCESS;
}

#endif
static void on_timeout(int signal)
{
    static const char message[] = "FAIL: timed out\n";
    (void)signal, (void)!write(STDERR_FILENO, message, sizeof message - 1);
    _exit(FAULT);
}

static void on_exit_call(void)
{
    if (!finished) {
        fputs("FAIL: the driver ended the process\n", stderr);
        leave(FAULT);
    }
}

#ifdef WITH_FILES
static void enter_scratch_directory(void)
{
    const char *temporary = getenv("TMPDIR");
    char name[sizeof scratch];
    snprintf(name, sizeof name, "%s/repro-XXXXXX", temporary ? temporary : "/tmp");
    check_host(mkdtemp(name) && realpath(name, scratch) && !chdir(scratch) &&
                   !mkdir("fixtures", 0700) && !mkdir("case", 0700) && !chdir("case"),
               name);
}

static void write_file(const char *path, const void *bytes, size_t size)
{
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        char *parent = memcpy(allocate(slash - path), path, slash - path);
        mkdir(parent, 0700);
        free(parent);
    }
    FILE *file = fopen(path, "wb");
    check_host(file && fwrite(bytes, 1, size, file) == size && !fclose(file), path);
}

#endif
