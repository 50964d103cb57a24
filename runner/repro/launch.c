/* A launch and the checks that follow it, as statements. */
#include "repro/writer.h"

static void append_memory_call(Repro *repro, GString *body, guint index, const Argument *argument)
{
    const char *memory = repro_memory(repro, argument->memory);
    g_string_append_printf(body, "set_memory(%u, ", index);
    if (argument->count == 0) {
        g_string_append_printf(body, "%s_of(&%s)",
                               argument->memory->image_kind ? "image" : "buffer", memory);
        return;
    }
    repro_need(repro, "SLICES");
    g_string_append_printf(body, "slice_of(&%s, %zu, %zu)", memory, argument->first,
                           argument->count);
}

static void write_argument(Repro *repro, GString *body, guint index, const Argument *argument)
{
    repro_need(repro, "ARGUMENTS");
    g_string_append(body, "    ");
    if (argument->kind == ARGUMENT_MEMORY) {
        append_memory_call(repro, body, index, argument);
    } else if (argument->kind == ARGUMENT_SAMPLER) {
        repro_need(repro, "SAMPLERS");
        g_string_append_printf(body, "set_sampler(%u, CL_%s, CL_ADDRESS_%s, CL_FILTER_%s", index,
                               argument->sampler.normalized ? "TRUE" : "FALSE",
                               named_name(opencl_addressing_modes, argument->sampler.addressing),
                               named_name(opencl_filter_modes, argument->sampler.filter));
    } else {
        g_string_append_printf(body, "set_argument(%u, ", index);
        if (argument->kind == ARGUMENT_VALUE)
            repro_append_value(body, argument->value);
        else if (argument->kind == ARGUMENT_LOCAL)
            g_string_append_printf(body, "%zu, NULL", argument->count * argument->type->size);
        else
            g_string_append(body, "sizeof(cl_mem), NULL");
    }
    c_append_comment_text(g_string_append(body, "); /* "), argument->name);
    g_string_append(body, " */\n");
}

static void append_sizes(GString *body, const gsize *sizes, guint count)
{
    g_string_append(body, sizes ? ", (size_t[]){" : ", NULL");
    for (guint i = 0; sizes && i < count; i++)
        g_string_append_printf(body, "%zu%s%s", sizes[i], sizes[i] > G_MAXINT64 ? "u" : "",
                               i + 1 < count ? ", " : "}");
}

static void write_checks(Repro *repro, GString *body, const Argument *argument, bool may_flush)
{
    const Memory *memory = argument->memory;
    const char *identifier = repro_memory(repro, memory);
    g_string_append_printf(body, "    read_%s(&%s);\n", memory->image_kind ? "image" : "buffer",
                           identifier);
    for (guint i = 0; i < argument->checks->len; i++) {
        const Expectation *expectation = argument->checks->pdata[i];
        g_string_append_printf(body, "    compare%s(&%s, &%s);\n",
                               expectation->rules.unordered ? "_in_any_order" : "", identifier,
                               repro_expected(repro, memory, expectation, may_flush));
    }
}

void repro_write_launch(Repro *repro, GString *body, const Step *launch)
{
    const Step *maker = launch->programs->pdata[0];
    const char *program = repro_program(repro, maker);
    repro_need(repro, launch->kernel ? "LAUNCH" : "LAUNCH ONLY_KERNEL");
    g_string_append_printf(body, "    create_kernel(%s, ", program);
    if (launch->kernel)
        c_append_string(body, launch->kernel);
    else
        g_string_append_printf(body, "only_kernel(%s)", program);
    g_string_append(body, ");\n");
    for (guint i = 0; i < launch->arguments->len; i++)
        write_argument(repro, body, i, launch->arguments->pdata[i]);

    if (launch->local[0])
        repro_need(repro, "LOCAL_SIZE");
    g_string_append_printf(body, "    launch(%u", launch->dimensions);
    append_sizes(body, launch->has_offset ? launch->offset : NULL, launch->dimensions);
    append_sizes(body, launch->global, launch->dimensions);
    append_sizes(body, launch->local[0] ? launch->local : NULL, launch->dimensions);
    g_string_append(body, "); /* offset, global size, local size */\n");
    for (guint i = 0; i < launch->arguments->len; i++) {
        const Argument *argument = launch->arguments->pdata[i];
        if (argument->memory)
            write_checks(repro, body, argument, repro_program_may_flush(repro, maker));
    }
}
