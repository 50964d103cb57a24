/* What the device must have, so that its lack is not taken for the fault. */
#include "author/repro_writer.h"
#include "author/source_text.h"
#include "plan/device.h"

typedef struct {
    Repro *repro;
    GString *body;
} Writer;

static void require(Writer *writer, const char *condition, const char *what)
{
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "    require(%s, ", condition);
    c_append_string(line, what);
    if (!strstr(writer->body->str, line->str))
        g_string_append_printf(writer->body, "%s);\n", line->str);
}

static void require_listed(Writer *writer, const char *query, const char *word)
{
    repro_need(writer->repro, "DEVICE_LISTS");
    g_autoptr(GString) condition = g_string_new(NULL);
    g_string_printf(condition, "device_lists(CL_DEVICE_%s, ", query);
    c_append_string(condition, word);
    require(writer, g_string_append_c(condition, ')')->str, word);
}

/* `test` follows the device's number. */
static void require_number(Writer *writer, const char *query, const char *test, const char *what)
{
    repro_need(writer->repro, "DEVICE_NUMBER");
    g_autofree char *condition = g_strdup_printf("device_number(CL_DEVICE_%s)%s", query, test);
    require(writer, condition, what);
}

/* The key of each of a device's numbers is the name of its query. */
static void require_at_least(Writer *writer, const char *key, guint64 minimum)
{
    g_autofree char *query = g_ascii_strup(key, -1);
    g_autofree char *test = g_strdup_printf(" >= %" G_GUINT64_FORMAT, minimum);
    g_autofree char *what = g_strconcat(key, test, NULL);
    if (minimum > 0)
        require_number(writer, query, test, what);
}

static void require_version(Writer *writer, guint version, bool of_language)
{
    if (version == 0)
        return;
    repro_need(writer->repro, of_language ? "DEVICE_VERSION OPENCL_C" : "DEVICE_VERSION");
    g_autofree char *condition = g_strdup_printf(
        of_language ? "has_opencl_c(%u)" : "device_version(CL_DEVICE_VERSION) >= %u", version);
    g_autofree char *what = g_strdup_printf("OpenCL %s%u.%u", of_language ? "C " : "",
                                            version / 100, version / 10 % 10);
    require(writer, condition, what);
}

static void require_images(Writer *writer)
{
    require_number(writer, "IMAGE_SUPPORT", "", "images");
}

static void write_stated(Writer *writer, const Requirements *needs)
{
    for (guint i = 0; i < needs->extensions->len; i++)
        require_listed(writer, "EXTENSIONS", needs->extensions->pdata[i]);
    require_version(writer, needs->features->len > 0 ? 300 : 0, false);
    for (guint i = 0; i < needs->features->len; i++)
        require_listed(writer, "OPENCL_C_FEATURES", needs->features->pdata[i]);
    for (guint i = 0; i < needs->single_fp->len; i++) {
        g_autofree char *name = g_ascii_strup(needs->single_fp->pdata[i], -1);
        g_autofree char *test = g_strconcat(" & CL_FP_", name, NULL);
        require_number(writer, "SINGLE_FP_CONFIG", test, needs->single_fp->pdata[i]);
    }
    for (guint i = 0; i < needs->limits->len; i++) {
        const Limit *limit = needs->limits->pdata[i];
        require_at_least(writer, limit->name, limit->minimum);
    }
    require_version(writer, needs->opencl, false);
    require_version(writer, needs->opencl_c, true);
    if (needs->images)
        require_images(writer);
    if (needs->full_profile)
        require_listed(writer, "PROFILE", "FULL_PROFILE");
}

static void write_for_options(Writer *writer, const char *options)
{
    const GPtrArray *standards =
        source_text_find(options, "-cl-std=CL(\\d\\S*)", writer->repro->arena);
    if (standards->len > 0)
        require_version(writer, version_parse(standards->pdata[standards->len - 1]), true);
}

static void write_for_launch(Writer *writer, const Step *launch)
{
    gsize local_bytes = 0;
    for (guint i = 0; i < launch->arguments->len; i++) {
        const Argument *argument = launch->arguments->pdata[i];
        if (argument->type && type_has_scalar(argument->type, SCALAR_DOUBLE))
            require_number(writer, "DOUBLE_FP_CONFIG", "", "double precision");
        if (argument->kind == ARGUMENT_SAMPLER ||
            (argument->memory && argument->memory->image_kind))
            require_images(writer);
        if (argument->kind == ARGUMENT_LOCAL && argument->type)
            local_bytes += argument->count * argument->type->size;
    }
    if (!launch->must_fail)
        require_at_least(writer, "local_mem_size", local_bytes);
}

static void write_for_printf(Writer *writer, const Plan *plan)
{
    enum { EVERY_DEVICE_HAS = 1024 };
    guint launches = 0;
    for (guint i = 0; i < plan->steps->len; i++)
        launches += ((const Step *)plan->steps->pdata[i])->kind == STEP_LAUNCH;
    gsize bytes = plan->printed && launches ? strlen(plan->printed) / launches : 0;
    if (bytes > EVERY_DEVICE_HAS)
        require_at_least(writer, "printf_buffer_size", bytes);
}

void repro_write_requirements(Repro *repro, GString *body)
{
    Writer writer = {repro, body};
    write_stated(&writer, &repro->plan->requirements);
    write_for_options(&writer, repro->added_options);
    write_for_printf(&writer, repro->plan);
    for (guint i = 0; i < repro->plan->steps->len; i++) {
        const Step *step = repro->plan->steps->pdata[i];
        if (step->sources->len > 0 && source_is_il(step->sources->pdata[0]))
            require_listed(&writer, "IL_VERSION", "SPIR-V");
        if (step->kind == STEP_COMPILE || step->kind == STEP_LINK)
            require_number(&writer, "LINKER_AVAILABLE", "", "a linker");
        if (!step->error)
            write_for_options(&writer, step->options);
        write_for_launch(&writer, step);
    }
}
