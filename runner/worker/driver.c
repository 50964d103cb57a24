#include "worker/driver.h"

#include "base/files.h"
#include "worker/describe.h"

#include <dlfcn.h>
#include <link.h>

#define ICD_ENTRY_POINT "clIcdGetPlatformIDsKHR"

enum { MOST_PLATFORMS = 16, MOST_DEVICES = 256, PLATFORM_NOT_FOUND = -1001 };

/* The one form that every loader understands: a directory with one .icd file, and a last slash. */
static bool register_only(const char *library, const char *directory, GError **error)
{
    g_autofree char *vendors = g_strconcat(directory, "/vendors/", NULL);
    g_autofree char *file = g_strconcat(vendors, "driver.icd", NULL);
    g_autofree char *line = g_strconcat(library, "\n", NULL);
    if (g_mkdir_with_parents(vendors, 0700) != 0)
        return file_error(error, "create", vendors);
    g_setenv("OCL_ICD_VENDORS", vendors, TRUE);
    g_unsetenv("OCL_ICD_FILENAMES");
    g_unsetenv("OCLGRIND_LOG"); /* its reports must reach us */
    g_unsetenv("OCLGRIND_MAX_ERRORS");
    return g_file_set_contents_full(file, line, -1, G_FILE_SET_CONTENTS_NONE, 0600, error);
}

static void report_error(json_t *report, const char *call, cl_int error)
{
    g_autofree char *problem = g_strdup_printf("%s gave %s", call, opencl_error_name(error));
    json_set_text(report, "problem", problem);
}

/* Takes the loaders' own steps, to tell a driver that has no platform from one that they refuse. */
static void explain_missing_platform(void *library, json_t *report)
{
    void *(*find)(const char *) = dlsym(library, "clGetExtensionFunctionAddress");
    cl_int (*list)(cl_uint, cl_platform_id *, cl_uint *) = find ? find(ICD_ENTRY_POINT) : NULL;
    cl_uint count = 0;
    cl_int error = list ? list(0, NULL, &count) : CL_SUCCESS;
    if (!list)
        json_set_text(report, "problem", "the library is not an OpenCL driver for the ICD loader");
    else if (error && error != PLATFORM_NOT_FOUND)
        report_error(report, ICD_ENTRY_POINT, error);
    else if (!error && count > 0)
        json_set_text(report, "problem", "the ICD loader refuses its platform");
}

/* The loader drops a library that it cannot use without a word, so ask the dynamic linker. */
static void inspect_library(const char *library, bool loader_answered, json_t *report)
{
    void *handle = dlopen(library, RTLD_LAZY);
    const struct link_map *map = NULL;
    if (!handle || dlinfo(handle, RTLD_DI_LINKMAP, (void *)&map) != 0) {
        json_set_text(report, "problem", dlerror());
        return;
    }
    g_autofree char *path = realpath(map->l_name, NULL);
    json_set_text(report, "library", path);
    if (!loader_answered)
        explain_missing_platform(handle, report);
}

static void add_devices(cl_platform_id platform, GPtrArray *sessions, json_t *report)
{
    cl_device_id devices[MOST_DEVICES];
    cl_uint count = 0;
    cl_int error = clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, MOST_DEVICES, devices, &count);
    if (error && error != CL_DEVICE_NOT_FOUND)
        report_error(report, "clGetDeviceIDs", error);
    json_array_append_new(json_object_get(report, "platforms"), describe(platform, NULL));
    for (cl_uint i = 0; !error && i < MIN(count, MOST_DEVICES); i++) {
        Session *session = g_new(Session, 1);
        *session = (Session){platform, devices[i], describe(platform, devices[i]), NULL, NULL};
        g_ptr_array_add(sessions, session);
        json_array_append(json_object_get(report, "devices"), session->description);
    }
}

/* The process is about to end, which releases the context faster than the driver would. */
static void session_free(void *data)
{
    Session *session = data;
    json_decref(session->description);
    g_free(session);
}

GPtrArray *driver_load(const char *library, const char *directory, json_t *report)
{
    GPtrArray *sessions = g_ptr_array_new_with_free_func(session_free);
    json_object_set_new(report, "platforms", json_array());
    json_object_set_new(report, "devices", json_array());
    g_autoptr(GError) unregistered = NULL;
    if (!register_only(library, directory, &unregistered)) {
        json_set_text(report, "problem", unregistered->message);
        return sessions;
    }
    cl_platform_id platforms[MOST_PLATFORMS];
    cl_uint count = 0;
    cl_int error = clGetPlatformIDs(MOST_PLATFORMS, platforms, &count);
    if (error && error != PLATFORM_NOT_FOUND)
        report_error(report, "clGetPlatformIDs", error);
    for (cl_uint i = 0; !error && i < MIN(count, MOST_PLATFORMS); i++)
        add_devices(platforms[i], sessions, report);
    inspect_library(library, error ? error != PLATFORM_NOT_FOUND : count > 0, report);
    return sessions;
}

cl_int session_open(Session *session, const char **failed_call)
{
    cl_int error = CL_SUCCESS;
    const cl_context_properties properties[] = {CL_CONTEXT_PLATFORM,
                                                (cl_context_properties)session->platform, 0};
    *failed_call = "clCreateContext";
    if (!session->context)
        session->context = clCreateContext(properties, 1, &session->device, NULL, NULL, &error);
    if (error || session->queue)
        return error;
    *failed_call = "clCreateCommandQueue";
    session->queue = clCreateCommandQueue(session->context, session->device, 0, &error);
    return error;
}

void session_close(Session *session)
{
    g_clear_pointer(&session->queue, clReleaseCommandQueue);
    g_clear_pointer(&session->context, clReleaseContext);
}
