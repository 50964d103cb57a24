static char *build_log;

static void check_build(cl_program program, cl_int error, const char *call)
{
    size_t size = 0;
    if (program)
        clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, 0, NULL, &size);
    free(build_log);
    build_log = allocate(size);
    if (size)
        clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, size, build_log, NULL);
    if (error != CL_SUCCESS)
        fprintf(stderr, "build log:\n%s\n", build_log);
    check(error, call);
    cl_build_status status = CL_BUILD_NONE;
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_STATUS, sizeof status, &status, NULL);
    if (status != CL_BUILD_SUCCESS)
        REPORT("%s reported success, but the build status is %d\n", call, status);
}

#ifdef WITH_LOG_PATTERN
static void check_log(const char *pattern, int flags)
{
    regex_t regex;
    check_host(regcomp(&regex, pattern, REG_EXTENDED | REG_NOSUB | flags) == 0, pattern);
    if (regexec(&regex, build_log ? build_log : "", 0, NULL, 0) != 0)
        REPORT("the build log does not match %s\n", pattern);
    regfree(&regex);
}

#endif
#ifdef WITH_SOURCE
static cl_program create_from_source(cl_uint count, const char **texts)
{
    cl_int error;
    cl_program program = clCreateProgramWithSource(context, count, texts, NULL, &error);
    check(error, "clCreateProgramWithSource");
    return program;
}

#endif
#ifdef WITH_IL
static cl_program create_from_il(const void *il, size_t size)
{
    typedef cl_program(CL_API_CALL * Create)(cl_context, const void *, size_t, cl_int *);
    Create create = clCreateProgramWithIL;
    if (device_version(CL_DEVICE_VERSION) < 210)
        *(void **)&create =
            clGetExtensionFunctionAddressForPlatform(platform, "clCreateProgramWithILKHR");
    cl_int error = CL_INVALID_OPERATION;
    cl_program program = create ? create(context, il, size, &error) : NULL;
    check(error, "clCreateProgramWithIL");
    return program;
}

#endif
#ifdef WITH_RELOAD
static cl_program create_from_binary_of(cl_program original)
{
    size_t size = 0;
    check(clGetProgramInfo(original, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL),
          "clGetProgramInfo");
    const unsigned char *binary = allocate(size);
    check(clGetProgramInfo(original, CL_PROGRAM_BINARIES, sizeof binary, &binary, NULL),
          "clGetProgramInfo");
    cl_int error;
    cl_program program =
        clCreateProgramWithBinary(context, 1, &device, &size, &binary, NULL, &error);
    check(error, "clCreateProgramWithBinary");
    return program;
}

#endif
#ifdef WITH_BUILD
static void build(cl_program program, const char *options)
{
    check_build(program, clBuildProgram(program, 1, &device, options, NULL, NULL),
                "clBuildProgram");
}

#endif
#ifdef WITH_COMPILE
static void compile(cl_program program, const char *options, cl_uint header_count,
                    const cl_program *headers, const char **header_names)
{
    cl_int error = clCompileProgram(program, 1, &device, options, header_count, headers,
                                    header_names, NULL, NULL);
    check_build(program, error, "clCompileProgram");
}

#endif
#ifdef WITH_LINK
static cl_program link_programs(cl_uint count, const cl_program *inputs, const char *options)
{
    cl_int error;
    cl_program program =
        clLinkProgram(context, 1, &device, options, count, inputs, NULL, NULL, &error);
    check_build(program, error, "clLinkProgram");
    return program;
}

#endif
