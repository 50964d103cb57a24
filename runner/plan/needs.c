#include "plan/needs.h"

#include "plan/device.h"

static void add(GArray *needs, Need need)
{
    g_array_append_val(needs, need);
}

static void need_flag(GArray *needs, const char *key, const char *what)
{
    add(needs, (Need){NEED_FLAG, key, .what = what});
}

static void need_number(GArray *needs, NeedKind kind, const char *key, guint64 number)
{
    if (number > 0)
        add(needs, (Need){kind, key, .number = number});
}

static void need_at_least(GArray *needs, const char *key, guint64 minimum)
{
    need_number(needs, NEED_AT_LEAST, key, minimum);
}

static void need_listed(GArray *needs, const char *key, const GPtrArray *words)
{
    for (guint i = 0; i < words->len; i++)
        add(needs, (Need){NEED_LISTED, key, .what = words->pdata[i], .word = words->pdata[i]});
}

static void need_name(GArray *needs, const char *key, const char *whose, const char *pattern)
{
    if (pattern)
        add(needs, (Need){NEED_MATCH, key, .what = whose, .word = pattern});
}

static void need_opencl_c(GArray *needs, guint version)
{
    need_number(needs, NEED_OPENCL_C, "opencl_c_version", version);
}

static void need_images(GArray *needs)
{
    need_flag(needs, "images", "image support");
}

static void add_stated(GArray *needs, const Requirements *stated)
{
    need_listed(needs, "extensions", stated->extensions);
    need_listed(needs, "platform_extensions", stated->platform_extensions);
    need_name(needs, "name", "device", stated->device_pattern);
    need_name(needs, "platform", "platform", stated->platform_pattern);
    need_listed(needs, "features", stated->features);
    need_listed(needs, "single_fp", stated->single_fp);
    need_opencl_c(needs, stated->opencl_c);
    need_number(needs, NEED_OPENCL, "version", stated->opencl);
    if (stated->full_profile)
        add(needs,
            (Need){NEED_LISTED, "profile", .what = "the full profile", .word = "FULL_PROFILE"});
    if (stated->images)
        need_images(needs);
    for (guint i = 0; i < stated->limits->len; i++) {
        const Limit *limit = stated->limits->pdata[i];
        need_at_least(needs, limit->name, limit->minimum);
    }
}

static void add_for_options(GArray *needs, const char *options)
{
    const char *standard = g_strrstr(options, "-cl-std=CL");
    if (standard && g_ascii_isdigit(standard[strlen("-cl-std=CL")]))
        need_opencl_c(needs, version_parse(standard));
}

static void add_for_program(GArray *needs, const Step *step)
{
    for (guint i = 0; i < step->sources->len; i++) {
        if (source_is_il(step->sources->pdata[i]))
            add(needs, (Need){NEED_LISTED, "il_version", .what = "SPIR-V", .word = "SPIR-V"});
        else
            need_flag(needs, "compiler", "a compiler");
    }
    if (step->kind == STEP_COMPILE || step->kind == STEP_LINK)
        need_flag(needs, "linker", "a linker");
    if (!step->error)
        add_for_options(needs, step->options);
}

static void add_for_image(GArray *needs, const Memory *image)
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
    need_images(needs);
    for (gsize k = 0; k < G_N_ELEMENTS(kinds); k++)
        for (guint i = 0; kinds[k].kind == image->image_kind && i < 3 && kinds[k].limits[i]; i++)
            need_at_least(needs, kinds[k].limits[i], image->size[i]);
}

static void add_for_type(GArray *needs, const Type *type)
{
    if (type_has_scalar(type, SCALAR_DOUBLE))
        need_flag(needs, "double_fp", "double precision (cl_khr_fp64)");
    if (type_has_scalar(type, SCALAR_LONG) || type_has_scalar(type, SCALAR_ULONG))
        add(needs, (Need){NEED_INT64, "profile", .what = "64-bit integers"});
}

static void add_for_argument(GArray *needs, const Argument *argument)
{
    if (argument->type)
        add_for_type(needs, argument->type);
    if (argument->kind == ARGUMENT_SAMPLER)
        need_images(needs);
    const Memory *memory = argument->memory;
    if (!memory)
        return;
    if (memory->image_kind)
        add_for_image(needs, memory);
    need_flag(needs, "little_endian", "a little-endian device");
    need_number(needs, NEED_BUFFER, "max_mem_alloc_size", memory_bytes(memory));
    need_number(needs, NEED_ALIGNMENT, "mem_base_addr_align", argument->first * memory->type->size);
}

static void add_for_local_size(GArray *needs, const Step *launch)
{
    for (guint i = 0; i < launch->dimensions; i++)
        add(needs, (Need){NEED_LOCAL_SIZE, "max_work_item_sizes", .number = launch->local[i],
                          .dimension = i});
    need_at_least(needs, "max_work_group_size", step_group_items(launch));
}

static void add_for_launch(GArray *needs, const Step *launch)
{
    gsize local_bytes = 0, value_bytes = 0;
    for (guint i = 0; i < launch->arguments->len; i++) {
        const Argument *argument = launch->arguments->pdata[i];
        add_for_argument(needs, argument);
        if (argument->kind == ARGUMENT_LOCAL)
            local_bytes += argument->count * argument->type->size;
        else if (argument->kind == ARGUMENT_VALUE)
            value_bytes += argument->type->size;
    }
    if (launch->must_fail) /* going past a limit may be its point */
        return;
    need_at_least(needs, "local_mem_size", local_bytes);
    need_at_least(needs, "max_parameter_size", value_bytes);
    if (launch->local[0])
        add_for_local_size(needs, launch);
    for (guint i = 0; i < launch->dimensions; i++)
        if (launch->global[i] > G_MAXUINT32 || launch->offset[i] > G_MAXUINT32 - launch->global[i])
            need_at_least(needs, "address_bits", 64);
}

GArray *plan_needs(const Plan *plan, const char *options)
{
    GArray *needs = g_array_new(FALSE, FALSE, sizeof(Need));
    add_stated(needs, &plan->requirements);
    add_for_options(needs, options);
    for (guint i = 0; i < plan->steps->len; i++) {
        const Step *step = plan->steps->pdata[i];
        if (step->kind == STEP_LAUNCH)
            add_for_launch(needs, step);
        else
            add_for_program(needs, step);
    }
    guint launches = plan_count_steps(plan, STEP_LAUNCH);
    if (plan->printed && launches)
        need_at_least(needs, "printf_buffer_size", strlen(plan->printed) / launches);
    return needs;
}

char *need_describe(const Need *need)
{
    uintmax_t number = need->number;
    switch (need->kind) {
    case NEED_MATCH:
        return g_strdup_printf("a %s whose name matches %s", need->what, need->word);
    case NEED_AT_LEAST:
    case NEED_BUFFER:
        return g_strdup_printf("%s of %ju", need->key, number);
    case NEED_ALIGNMENT:
        return g_strdup_printf("a sub-buffer at byte %ju", number);
    case NEED_LOCAL_SIZE:
        return g_strdup_printf("a local size of %ju in dimension %u", number, need->dimension);
    case NEED_OPENCL:
        return g_strconcat("OpenCL ", version_text(number).text, NULL);
    case NEED_OPENCL_C:
        return g_strconcat("OpenCL C ", version_text(number).text, NULL);
    default:
        return g_strdup(need->what);
    }
}
