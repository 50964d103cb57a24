#include "plan/fit.h"

#include "base/limits.h"

typedef struct {
    const json_t *device;
    char *reason; /* the first thing found missing */
} Fit;

static void need(Fit *fit, bool present, const char *format, ...) G_GNUC_PRINTF(3, 4);
static void need(Fit *fit, bool present, const char *format, ...)
{
    if (present || fit->reason)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *what = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fit->reason = g_strconcat("needs ", what, NULL);
}

/* A driver must not turn cases into skips by failing a query. */
static bool is_unanswered(const Fit *fit, const char *key)
{
    return device_lists(fit->device, "unanswered", key);
}

static void need_flag(Fit *fit, const char *key, const char *what)
{
    need(fit, json_get_flag(fit->device, key) || is_unanswered(fit, key), "%s", what);
}

static void need_at_least(Fit *fit, const char *key, guint64 minimum)
{
    guint64 has = device_number(fit->device, key);
    need(fit, has >= minimum || is_unanswered(fit, key),
         "%s of %" G_GUINT64_FORMAT "; the device has %" G_GUINT64_FORMAT, key, minimum, has);
}

static void need_listed(Fit *fit, const char *key, const GPtrArray *words)
{
    for (guint i = 0; i < words->len; i++)
        need(fit, device_lists(fit->device, key, words->pdata[i]), "%s", (char *)words->pdata[i]);
}

static void need_opencl_c(Fit *fit, guint version)
{
    need(fit, device_has_opencl_c(fit->device, version), "OpenCL C %u.%u", version / 100,
         version / 10 % 10);
}

static void need_name(Fit *fit, const char *key, const char *what, const char *pattern)
{
    need(fit,
         !pattern || g_regex_match_simple(pattern, json_get_text(fit->device, key), G_REGEX_RAW, 0),
         "a %s whose name matches %s", what, pattern ? pattern : "");
}

static void need_images(Fit *fit)
{
    need_flag(fit, "images", "image support");
}

static bool is_full_profile(const json_t *device)
{
    return g_str_equal(json_get_text(device, "profile"), "FULL_PROFILE");
}

static void fit_requirements(Fit *fit, const Requirements *requirements)
{
    need_listed(fit, "extensions", requirements->extensions);
    need_listed(fit, "platform_extensions", requirements->platform_extensions);
    need_name(fit, "name", "device", requirements->device_pattern);
    need_name(fit, "platform", "platform", requirements->platform_pattern);
    need_listed(fit, "features", requirements->features);
    need_listed(fit, "single_fp", requirements->single_fp);
    need_opencl_c(fit, requirements->opencl_c);
    need(fit, version_parse(json_get_text(fit->device, "version")) >= requirements->opencl,
         "OpenCL %u.%u", requirements->opencl / 100, requirements->opencl / 10 % 10);
    need(fit, !requirements->full_profile || is_full_profile(fit->device), "the full profile");
    if (requirements->images)
        need_images(fit);
    for (guint i = 0; i < requirements->limits->len; i++) {
        const Limit *limit = requirements->limits->pdata[i];
        need_at_least(fit, limit->name, limit->minimum);
    }
}

static void fit_options(Fit *fit, const char *options)
{
    const char *standard = g_strrstr(options, "-cl-std=CL");
    if (standard && g_ascii_isdigit(standard[strlen("-cl-std=CL")]))
        need_opencl_c(fit, version_parse(standard));
}

static void fit_program(Fit *fit, const Step *step)
{
    for (guint i = 0; i < step->sources->len; i++) {
        if (source_is_il(step->sources->pdata[i]))
            need(fit, strstr(json_get_text(fit->device, "il_version"), "SPIR-V"), "SPIR-V");
        else
            need_flag(fit, "compiler", "a compiler");
    }
    if (step->kind == STEP_COMPILE || step->kind == STEP_LINK)
        need(fit, json_get_flag(fit->device, "linker"), "a linker");
    if (!step->error)
        fit_options(fit, step->options);
}

static void fit_image(Fit *fit, const Memory *image)
{
    static const struct {
        cl_mem_object_type kind;
        const char *limits[3];
    } kinds[] = {
        {CL_MEM_OBJECT_IMAGE1D, {"image2d_max_width"}},
        {CL_MEM_OBJECT_IMAGE1D_BUFFER, {"image_max_buffer_size"}},
        {CL_MEM_OBJECT_IMAGE1D_ARRAY, {"image2d_max_width", "image_max_array_size"}},
        {CL_MEM_OBJECT_IMAGE2D, {"image2d_max_width", "image2d_max_height"}},
        {CL_MEM_OBJECT_IMAGE2D_ARRAY,
         {"image2d_max_width", "image2d_max_height", "image_max_array_size"}},
        {CL_MEM_OBJECT_IMAGE3D, {"image3d_max_width", "image3d_max_height", "image3d_max_depth"}},
    };
    need_images(fit);
    for (gsize k = 0; k < G_N_ELEMENTS(kinds); k++)
        for (guint i = 0; kinds[k].kind == image->image_kind && i < 3 && kinds[k].limits[i]; i++)
            need_at_least(fit, kinds[k].limits[i], image->size[i]);
}

static gsize base_alignment(const json_t *device)
{
    return MAX(device_number(device, "mem_base_addr_align") / 8, 1);
}

gsize device_guard_bytes(const json_t *device)
{
    /* Guard zones would hide Oclgrind's own reports, which also cover reads. */
    gsize alignment = base_alignment(device);
    return device_is_oclgrind(device) ? 0 : (4 * KIB + alignment - 1) / alignment * alignment;
}

static void fit_type(Fit *fit, const Type *type)
{
    if (type_has_scalar(type, SCALAR_DOUBLE))
        need(fit, json_array_size(json_object_get(fit->device, "double_fp")) > 0,
             "double precision (cl_khr_fp64)");
    if (type_has_scalar(type, SCALAR_LONG) || type_has_scalar(type, SCALAR_ULONG))
        need(fit,
             is_full_profile(fit->device) ||
                 device_lists(fit->device, "extensions", "cles_khr_int64") ||
                 device_lists(fit->device, "features", "__opencl_c_int64"),
             "64-bit integers");
}

static void fit_argument(Fit *fit, const Argument *argument)
{
    if (argument->type)
        fit_type(fit, argument->type);
    if (argument->kind == ARGUMENT_SAMPLER)
        need_images(fit);
    const Memory *memory = argument->memory;
    if (!memory)
        return;
    if (memory->image_kind)
        fit_image(fit, memory);
    need_flag(fit, "little_endian", "a little-endian device");
    need_at_least(fit, "max_mem_alloc_size",
                  memory_bytes(memory) + 2 * device_guard_bytes(fit->device));
    gsize origin = argument->first * memory->type->size, alignment = base_alignment(fit->device);
    need(fit, origin % alignment == 0, "a sub-buffer at byte %zu; the device aligns them to %zu",
         origin, alignment);
}

static void fit_local_size(Fit *fit, const Step *launch)
{
    const json_t *limits = json_object_get(fit->device, "max_work_item_sizes");
    gsize items = 1;
    for (guint i = 0; i < launch->dimensions; i++) {
        guint64 limit = json_integer_value(json_array_get(limits, i));
        need(fit, launch->local[i] <= limit || is_unanswered(fit, "max_work_item_sizes"),
             "a local size of %zu in dimension %u; the device has %" G_GUINT64_FORMAT,
             launch->local[i], i, limit);
        items *= launch->local[i];
    }
    need_at_least(fit, "max_work_group_size", items);
}

static void fit_launch(Fit *fit, const Step *launch)
{
    gsize local_bytes = 0, value_bytes = 0;
    for (guint i = 0; i < launch->arguments->len; i++) {
        const Argument *argument = launch->arguments->pdata[i];
        fit_argument(fit, argument);
        if (argument->kind == ARGUMENT_LOCAL)
            local_bytes += argument->count * argument->type->size;
        else if (argument->kind == ARGUMENT_VALUE)
            value_bytes += argument->type->size;
    }
    if (launch->must_fail) /* going past a limit may be its point */
        return;
    need_at_least(fit, "local_mem_size", local_bytes);
    need_at_least(fit, "max_parameter_size", value_bytes);
    if (launch->local[0])
        fit_local_size(fit, launch);
    for (guint i = 0; i < launch->dimensions; i++)
        if (launch->global[i] > G_MAXUINT32 || launch->offset[i] > G_MAXUINT32 - launch->global[i])
            need_at_least(fit, "address_bits", 64);
}

char *plan_misfit(const Plan *plan, const char *options, const json_t *device)
{
    Fit fit = {device, NULL};
    fit_requirements(&fit, &plan->requirements);
    fit_options(&fit, options);
    guint launches = 0;
    for (guint i = 0; i < plan->steps->len; i++) {
        const Step *step = plan->steps->pdata[i];
        launches += step->kind == STEP_LAUNCH;
        if (step->kind == STEP_LAUNCH)
            fit_launch(&fit, step);
        else
            fit_program(&fit, step);
    }
    if (plan->printed && launches)
        need_at_least(&fit, "printf_buffer_size", strlen(plan->printed) / launches);
    return fit.reason;
}
