#include "scaffold/kernel_query.h"

#define PROBE_NAME "clconform_type_%u"

static const guint lane_counts[] = {1, 2, 3, 4, 8, 16};
enum { BUILTIN_COUNT = SCALAR_NONE * G_N_ELEMENTS(lane_counts) };

static bool keep_result(void *data, const Task *task G_GNUC_UNUSED, Result *result)
{
    *(Result **)data = result;
    return true;
}

/* NULL when the pool was interrupted. */
static const Result *build_on(const KernelQuery *query, const char *path, Target *target)
{
    g_autoptr(GPtrArray) catalog = catalog_new();
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    entry_read(catalog_add(catalog, CASE_SIGNATURES, path), PLAN_OUTLINE);
    g_ptr_array_add(targets, target);
    g_autoptr(GArray) tasks = tasks_new(catalog, targets);
    Result *result = NULL;
    Schedule schedule = query->schedule;
    schedule.data = &result;
    schedule.finish = keep_result;
    schedule_run(query->pool, tasks, &schedule);
    return arena_adopt(query->arena, result, (GDestroyNotify)result_free);
}

static bool names_every_parameter(const json_t *kernels)
{
    for (size_t k = 0; k < json_array_size(kernels); k++) {
        const json_t *parameters = json_object_get(json_array_get(kernels, k), "parameters");
        for (size_t i = 0; i < json_array_size(parameters); i++)
            if (!*json_get_text(json_array_get(parameters, i), "type"))
                return false;
        if (!json_is_array(parameters))
            return false;
    }
    return json_is_array(kernels);
}

const json_t *kernel_query_list(const KernelQuery *query, const char *path, const char **problem)
{
    *problem = "";
    for (guint i = 0; i < query->targets->len; i++) {
        const Result *result = build_on(query, path, query->targets->pdata[i]);
        if (!result)
            break;
        const json_t *kernels = json_object_get(result->details, "kernels");
        if (result->status == STATUS_PASS && names_every_parameter(kernels))
            return kernels;
        if (!**problem)
            *problem = arena_printf(
                query->arena, "cannot learn the kernels of %s from %s: %s", path, result->device,
                result->message ? result->message : "the driver does not name their parameters");
    }
    return NULL;
}

static const Type *builtin_at(guint index)
{
    return type_vector((Scalar)(index / G_N_ELEMENTS(lane_counts)),
                       lane_counts[index % G_N_ELEMENTS(lane_counts)]);
}

/* A kernel's required work-group size is the one constant that a driver reports without a launch.
 * Here it is the type's size, and 1 or else 2 plus the index of the built-in type that it is. */
static void append_probe(GString *source, guint number, const char *spelling)
{
    g_string_append_printf(source, "__attribute__((reqd_work_group_size(sizeof(%s), 1\n", spelling);
    for (guint i = 0; i < BUILTIN_COUNT; i++) {
        const Type *type = builtin_at(i);
        g_string_append_printf(source,
                               "#if %s\n+ %u * __builtin_types_compatible_p(%s, %s)\n#endif\n",
                               type_has_scalar(type, SCALAR_HALF)     ? "defined cl_khr_fp16"
                               : type_has_scalar(type, SCALAR_DOUBLE) ? "defined cl_khr_fp64"
                                                                      : "1",
                               i + 1, spelling, type->name);
    }
    g_string_append_printf(source, ", 1))) kernel void " PROBE_NAME "(int unused) {}\n", number);
}

static void read_probe(const json_t *kernels, guint number, TypeFacts *facts)
{
    g_autofree char *name = g_strdup_printf(PROBE_NAME, number);
    for (size_t k = 0; k < json_array_size(kernels); k++) {
        const json_t *kernel = json_array_get(kernels, k),
                     *sizes = json_object_get(kernel, "local");
        if (!g_str_equal(json_get_text(kernel, "name"), name))
            continue;
        json_int_t index = json_integer_value(json_array_get(sizes, 1)) - 2;
        facts->size = json_integer_value(json_array_get(sizes, 0));
        facts->builtin = index >= 0 && index < BUILTIN_COUNT ? builtin_at(index) : NULL;
    }
}

void kernel_query_types(const KernelQuery *query, const char *source, const GPtrArray *facts)
{
    g_autoptr(GString) probing = g_string_new(source);
    g_string_append(probing, "\n\n#ifdef cl_khr_fp16\n"
                             "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n#endif\n");
    for (guint i = 0; i < facts->len; i++)
        append_probe(probing, i, ((const TypeFacts *)facts->pdata[i])->spelling);
    g_autofree char *path = g_build_filename(query->pool->scratch.path, "types.cl", NULL);
    if (facts->len == 0 || !g_file_set_contents(path, probing->str, -1, NULL))
        return;
    const char *problem;
    const json_t *kernels = kernel_query_list(query, path, &problem);
    for (guint i = 0; i < facts->len; i++)
        read_probe(kernels, i, facts->pdata[i]);
}
