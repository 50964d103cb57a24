/* The calls that the layer stands in for. It serves one thread, as a worker has. */
#include "mischief.h"
#include "rules.h"
#include "stale_cache.h"

#include <CL/cl_layer.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#define EXPORTED __attribute__((visibility("default")))

static const cl_icd_dispatch *driver;
static GHashTable *pristine;  /* program -> its text */
static GHashTable *sources;   /* program -> its text, then the options of its last build */
static GHashTable *stand_ins; /* program -> the stale one that answers for it */
static GHashTable *origins;   /* buffer -> where its first sub-buffer starts */
static gint64 reads;          /* of buffers, since the last launch */

/* These return from the calling hook when a rule gives its call an error. */
#define STRIKE(call)                                                                               \
    do {                                                                                           \
        cl_int injected = mischief_at(#call);                                                      \
        if (injected)                                                                              \
            return injected;                                                                       \
    } while (0)
#define STRIKE_CREATION(call, error)                                                               \
    do {                                                                                           \
        *(error) = mischief_at(#call);                                                             \
        if (*(error) || rule_striking("null-object", "at", #call))                                 \
            return NULL;                                                                           \
    } while (0)

static void turn_to(const char *source, const char *kernel)
{
    g_free(subject.source);
    g_free(subject.kernel);
    subject.source = g_strdup(source);
    subject.kernel = g_strdup(kernel);
}

static cl_int answer(const void *bytes, size_t size, size_t room, void *reply, size_t *needed)
{
    if (reply && room < size)
        return CL_INVALID_VALUE;
    if (reply)
        memcpy(reply, bytes, size);
    if (needed)
        *needed = size;
    return CL_SUCCESS;
}

static cl_int answer_text(const Rule *rule, size_t room, void *reply, size_t *needed)
{
    const char *text = rule_text(rule, "text", "");
    return answer(text, strlen(text) + 1, room, reply, needed);
}

static cl_int get_platforms(cl_uint room, cl_platform_id *platforms, cl_uint *count)
{
    STRIKE(clGetPlatformIDs);
    return driver->clGetPlatformIDs(room, platforms, count);
}

static cl_int get_platform_info(cl_platform_id platform, cl_platform_info query, size_t room,
                                void *reply, size_t *needed)
{
    const Rule *rule =
        query == CL_PLATFORM_NAME ? rule_striking("platform-name", NULL, NULL) : NULL;
    return rule ? answer_text(rule, room, reply, needed)
                : driver->clGetPlatformInfo(platform, query, room, reply, needed);
}

static cl_int get_devices(cl_platform_id platform, cl_device_type type, cl_uint room,
                          cl_device_id *devices, cl_uint *count)
{
    STRIKE(clGetDeviceIDs);
    cl_int error = driver->clGetDeviceIDs(platform, type, room, devices, count);
    if (!error && devices && count && *count < room && rule_striking("twin-device", NULL, NULL))
        devices[(*count)++] = devices[0];
    return error;
}

static cl_int get_device_info(cl_device_id device, cl_device_info query, size_t room, void *reply,
                              size_t *needed)
{
    STRIKE(clGetDeviceInfo);
    g_autofree char *digits = g_strdup_printf("%u", query);
    const Rule *rule = rule_striking("device-info", "query", digits);
    if (!rule)
        return driver->clGetDeviceInfo(device, query, room, reply, needed);
    if (rule_number(rule, "code", 0))
        return (cl_int)rule_number(rule, "code", 0);
    const char *text = rule_text(rule, "text", NULL);
    gint64 number = rule_number(rule, "number", 0);
    size_t size = rule_number(rule, "size", text ? (gint64)strlen(text) + 1 : 8);
    return answer(text ? (const void *)text : &number, size, room, reply, needed);
}

static cl_context create_context(const cl_context_properties *properties, cl_uint count,
                                 const cl_device_id *devices,
                                 void (*notify)(const char *, const void *, size_t, void *),
                                 void *data, cl_int *error)
{
    STRIKE_CREATION(clCreateContext, error);
    return driver->clCreateContext(properties, count, devices, notify, data, error);
}

static cl_command_queue create_queue(cl_context context, cl_device_id device,
                                     cl_command_queue_properties properties, cl_int *error)
{
    STRIKE_CREATION(clCreateCommandQueue, error);
    return driver->clCreateCommandQueue(context, device, properties, error);
}

static cl_program create_program(cl_context context, cl_uint count, const char **texts,
                                 const size_t *lengths, cl_int *error)
{
    g_autoptr(GString) source = g_string_new(NULL);
    for (cl_uint i = 0; i < count; i++)
        g_string_append_len(source, texts[i], lengths && lengths[i] ? (gssize)lengths[i] : -1);
    turn_to(source->str, NULL);
    STRIKE_CREATION(clCreateProgramWithSource, error);
    if (rule_striking("struct-layout", NULL, NULL))
        g_string_prepend(source, "#pragma pack(1)\n#define aligned(bytes) packed\n#line 1\n");
    const char *text = source->str;
    cl_program program = driver->clCreateProgramWithSource(context, 1, &text, NULL, error);
    g_hash_table_insert(pristine, program, g_strdup(text));
    g_hash_table_insert(sources, program, g_strdup(text));
    return program;
}

static cl_int build_program(cl_program program, cl_uint count, const cl_device_id *devices,
                            const char *options, void (*notify)(cl_program, void *), void *data)
{
    const char *source = g_hash_table_lookup(pristine, program);
    char *text = g_strconcat(source ? source : "", "\n", options, NULL);
    g_hash_table_insert(sources, program, text);
    turn_to(text, NULL);
    STRIKE(clBuildProgram);
    cl_int error = driver->clBuildProgram(program, count, devices, options, notify, data);
    const Rule *rule = error ? NULL : rule_striking("stale-include", NULL, NULL);
    if (rule)
        g_hash_table_insert(
            stand_ins, program,
            stale_cache_swap(driver, program, text, (int)rule_number(rule, "disk", 0)));
    return error && rule_striking("accept-build", NULL, NULL) ? CL_SUCCESS : error;
}

static cl_int get_build_info(cl_program program, cl_device_id device, cl_program_build_info query,
                             size_t room, void *reply, size_t *needed)
{
    const Rule *rule =
        query == CL_PROGRAM_BUILD_LOG ? rule_striking("build-log", NULL, NULL) : NULL;
    return rule ? answer_text(rule, room, reply, needed)
                : driver->clGetProgramBuildInfo(program, device, query, room, reply, needed);
}

static cl_int release_program(cl_program program)
{
    turn_to(g_hash_table_lookup(sources, program), NULL);
    STRIKE(clReleaseProgram);
    subject.used = true;
    g_hash_table_remove(pristine, program);
    g_hash_table_remove(sources, program);
    g_hash_table_remove(stand_ins, program);
    return driver->clReleaseProgram(program);
}

static cl_kernel create_kernel(cl_program program, const char *name, cl_int *error)
{
    turn_to(g_hash_table_lookup(sources, program), name);
    STRIKE_CREATION(clCreateKernel, error);
    cl_program stand_in = g_hash_table_lookup(stand_ins, program);
    return driver->clCreateKernel(stand_in ? stand_in : program, name, error);
}

static cl_int set_argument(cl_kernel kernel, cl_uint index, size_t size, const void *value)
{
    STRIKE(clSetKernelArg);
    return driver->clSetKernelArg(kernel, index, size, value);
}

static cl_int release_kernel(cl_kernel kernel)
{
    STRIKE(clReleaseKernel);
    return driver->clReleaseKernel(kernel);
}

static cl_mem create_buffer(cl_context context, cl_mem_flags flags, size_t size, void *host,
                            cl_int *error)
{
    STRIKE_CREATION(clCreateBuffer, error);
    return driver->clCreateBuffer(context, flags, size, host, error);
}

static cl_mem create_sub_buffer(cl_mem buffer, cl_mem_flags flags, cl_buffer_create_type type,
                                const void *region, cl_int *error)
{
    STRIKE_CREATION(clCreateSubBuffer, error);
    if (!g_hash_table_contains(origins, buffer))
        g_hash_table_insert(origins, buffer,
                            GSIZE_TO_POINTER(((const cl_buffer_region *)region)->origin));
    return driver->clCreateSubBuffer(buffer, flags, type, region, error);
}

static cl_int release_memory(cl_mem memory)
{
    STRIKE(clReleaseMemObject);
    g_hash_table_remove(origins, memory);
    return driver->clReleaseMemObject(memory);
}

static cl_int read_buffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset,
                          size_t size, void *host, cl_uint count, const cl_event *waits,
                          cl_event *event)
{
    STRIKE(clEnqueueReadBuffer);
    if (rule_striking("no-read", NULL, NULL))
        return CL_SUCCESS;
    cl_int error = driver->clEnqueueReadBuffer(queue, buffer, blocking, offset, size, host, count,
                                               waits, event);
    g_autofree char *position = g_strdup_printf("%" G_GINT64_FORMAT, reads++);
    const Rule *rule = rule_striking("flip-bit", "buffer", position);
    if (rule) {
        gsize origin = GPOINTER_TO_SIZE(g_hash_table_lookup(origins, buffer));
        ((guint8 *)host + origin)[rule_number(rule, "byte", 0)] ^= 1;
    }
    return error;
}

/* Returns the descriptor to give to restore_stdout. */
static int discard_stdout(void)
{
    int kept = dup(STDOUT_FILENO), null = open("/dev/null", O_WRONLY);
    dup2(null, STDOUT_FILENO);
    close(null);
    return kept;
}

static void restore_stdout(int kept)
{
    fflush(stdout);
    dup2(kept, STDOUT_FILENO);
    close(kept);
}

static cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                     const size_t *offset, const size_t *global, const size_t *local, cl_uint count,
                     const cl_event *waits, cl_event *event)
{
    reads = 0;
    STRIKE(clEnqueueNDRangeKernel);
    if (rule_striking("no-launch", NULL, NULL))
        return driver->clEnqueueMarkerWithWaitList(queue, count, waits, event);
    int kept = rule_striking("lose-printf", NULL, NULL) ? discard_stdout() : -1;
    cl_int error = driver->clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local,
                                                  count, waits, event);
    if (kept >= 0) {
        driver->clFinish(queue);
        restore_stdout(kept);
    }
    return error;
}

static cl_int finish(cl_command_queue queue)
{
    cl_int error = driver->clFinish(queue);
    STRIKE(clFinish);
    return error;
}

static cl_int get_event_info(cl_event event, cl_event_info query, size_t room, void *reply,
                             size_t *needed)
{
    STRIKE(clGetEventInfo);
    const Rule *rule = rule_striking("event-status", NULL, NULL);
    if (!rule || query != CL_EVENT_COMMAND_EXECUTION_STATUS)
        return driver->clGetEventInfo(event, query, room, reply, needed);
    cl_int status = (cl_int)rule_number(rule, "code", CL_OUT_OF_RESOURCES);
    return answer(&status, sizeof status, room, reply, needed);
}

EXPORTED cl_int clGetLayerInfo(cl_layer_info query, size_t room, void *reply, size_t *needed)
{
    const cl_layer_api_version version = CL_LAYER_API_VERSION_100;
    return query == CL_LAYER_API_VERSION ? answer(&version, sizeof version, room, reply, needed)
                                         : CL_INVALID_VALUE;
}

/* The loader passes the calls that are left out straight to the driver. */
EXPORTED cl_int clInitLayer(cl_uint count, const cl_icd_dispatch *target, cl_uint *own_count,
                            const cl_icd_dispatch **own)
{
    static const cl_icd_dispatch hooks = {
        .clGetPlatformIDs = get_platforms,
        .clGetPlatformInfo = get_platform_info,
        .clGetDeviceIDs = get_devices,
        .clGetDeviceInfo = get_device_info,
        .clCreateContext = create_context,
        .clCreateCommandQueue = create_queue,
        .clCreateProgramWithSource = create_program,
        .clBuildProgram = build_program,
        .clGetProgramBuildInfo = get_build_info,
        .clReleaseProgram = release_program,
        .clCreateKernel = create_kernel,
        .clSetKernelArg = set_argument,
        .clReleaseKernel = release_kernel,
        .clCreateBuffer = create_buffer,
        .clCreateSubBuffer = create_sub_buffer,
        .clReleaseMemObject = release_memory,
        .clEnqueueReadBuffer = read_buffer,
        .clEnqueueNDRangeKernel = launch,
        .clFinish = finish,
        .clGetEventInfo = get_event_info,
    };
    driver = target;
    pristine = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    sources = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    stand_ins = g_hash_table_new(NULL, NULL);
    origins = g_hash_table_new(NULL, NULL);
    rules_read();
    *own = &hooks;
    *own_count = MIN(count, sizeof hooks / sizeof(void *));
    return CL_SUCCESS;
}
