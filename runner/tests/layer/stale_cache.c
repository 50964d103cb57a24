#include "stale_cache.h"

#include <glib.h>

static cl_program swap_in_context(const cl_icd_dispatch *driver, cl_context context,
                                  cl_program program, const char *digest)
{
    static GHashTable *programs;
    if (!programs)
        programs = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *key = g_strdup_printf("%p %s", (void *)context, digest);
    cl_program first = g_hash_table_lookup(programs, key);
    if (!first) {
        driver->clRetainProgram(program);
        g_hash_table_insert(programs, g_steal_pointer(&key), program);
    }
    return first;
}

static void store_binary(const cl_icd_dispatch *driver, cl_program program, const char *path)
{
    size_t size = 0;
    driver->clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL);
    g_autofree char *binary = g_malloc(size);
    driver->clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof binary, &binary, NULL);
    g_file_set_contents(path, binary, (gssize)size, NULL);
}

static cl_program swap_on_disk(const cl_icd_dispatch *driver, cl_context context,
                               cl_program program, const char *digest)
{
    g_autofree char *path = g_strconcat(g_getenv("XDG_CACHE_HOME"), "/stale-", digest, NULL);
    g_autofree char *binary = NULL;
    size_t size;
    if (!g_file_get_contents(path, &binary, &size, NULL)) {
        store_binary(driver, program, path);
        return NULL;
    }
    cl_device_id device;
    const guchar *binaries[] = {(guchar *)binary};
    driver->clGetProgramInfo(program, CL_PROGRAM_DEVICES, sizeof device, &device, NULL);
    cl_program first =
        driver->clCreateProgramWithBinary(context, 1, &device, &size, binaries, NULL, NULL);
    driver->clBuildProgram(first, 1, &device, "", NULL, NULL);
    return first;
}

cl_program stale_cache_swap(const cl_icd_dispatch *driver, cl_program program, const char *text,
                            int on_disk)
{
    cl_context context;
    driver->clGetProgramInfo(program, CL_PROGRAM_CONTEXT, sizeof context, &context, NULL);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    return (on_disk ? swap_on_disk : swap_in_context)(driver, context, program, digest);
}
