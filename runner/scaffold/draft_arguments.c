#include "scaffold/draft_arguments.h"

#include "source/kernel_use.h"
#include "source/source_text.h"

typedef struct {
    const DraftLaunch *launch;
    const KernelArgument *argument;
    guint index;
    const char *key;
    Arena *arena;
    const char *comment;
} Line;

const char *draft_sizes(const gsize *sizes, guint count, Arena *arena)
{
    GString *text = g_string_new(count > 1 ? "[" : "");
    for (guint i = 0; i < count; i++)
        g_string_append_printf(text, "%s%zu", i ? ", " : "", sizes[i]);
    return arena_take(arena, g_string_free(g_string_append(text, count > 1 ? "]" : ""), FALSE));
}

static bool body_does(const Line *line, const char *pattern)
{
    return kernel_does(line->launch->body, pattern, line->argument->name);
}

/* The largest whole number that every component holds exactly. */
static guint64 largest_value(const Type *type)
{
    guint64 largest = G_MAXUINT64;
    for (gsize c = 0; c < type->component_count; c++) {
        Scalar scalar = type->components[c].scalar;
        largest = MIN(largest, scalar_mask(scalar) >> (scalar_is_float(scalar) ? 5 : 1));
    }
    return largest;
}

/* Values from 1 can be divided by; an index must start at 0, and so does a counter. */
static const char *initial_data(const Line *line, const Type *type, gsize count)
{
    if (!line->argument->is_const && body_does(line, "\\batom\\w+\\s*\\([\\s&(]*NAME\\b"))
        return "fill: 0";
    if (count * type->component_count > largest_value(type))
        return arena_printf(line->arena, "random: {seed: %u, min: 1, max: 15}", line->index + 1);
    return body_does(line, "\\[\\s*NAME\\s*\\[") ? "range: {start: 0, step: 1}"
                                                 : "range: {start: 1, step: 1}";
}

/* What follows the shape of a buffer or an image. */
static const char *contents(Line *line, Use use, const Type *type, gsize count)
{
    const char *golden = arena_printf(line->arena, "expected/%s.txt", line->key);
    if (use == USE_WRITE) {
        line->comment = arena_printf(line->arena, "output: must match %s", golden);
        return "";
    }
    const char *data = initial_data(line, type, count);
    line->comment = use == USE_READ ? "input: must stay unchanged" : "input and output";
    return use == USE_READ ? arena_printf(line->arena, ", %s", data)
                           : arena_printf(line->arena, ", %s, expect: {file: %s}", data, golden);
}

static const char *buffer_fields(Line *line)
{
    const KernelArgument *argument = line->argument;
    gsize count = line->launch->elements;
    const GPtrArray *widths = source_text_find(
        line->launch->body, "\\bv(?:load|store)(?:a?_half)?(16|[2348])", line->arena);
    for (guint i = 0; i < widths->len; i++) /* vloada_half3 has a stride of 4 */
        count = MAX(count, line->launch->elements * ((atoi(widths->pdata[i]) + 1) / 2 * 2));
    if (!body_does(line, "\\bv(load|store)[^;]*\\bNAME\\s*\\)"))
        count = line->launch->elements;
    Use use = argument->is_const ? USE_READ : kernel_use_of(line->launch->body, argument->name);
    return arena_printf(line->arena, "buffer: %s, count: %zu%s", argument->type->name, count,
                        contents(line, use, argument->type, count));
}

static const char *image_fields(Line *line)
{
    const KernelArgument *argument = line->argument;
    bool is_unsigned = body_does(line, "_imageui\\s*\\(\\s*NAME\\b");
    bool is_signed = body_does(line, "_imagei\\s*\\(\\s*NAME\\b");
    bool is_depth = strstr(argument->spelling, "depth");
    const char *type = is_unsigned ? "uint" : is_signed ? "int" : "float";
    const char *channel = is_unsigned ? "UNSIGNED_INT32" : is_signed ? "SIGNED_INT32" : "FLOAT";
    guint rank = opencl_image_rank(argument->image_kind->value);
    Use use = argument->access == CL_KERNEL_ARG_ACCESS_READ_ONLY    ? USE_READ
              : argument->access == CL_KERNEL_ARG_ACCESS_WRITE_ONLY ? USE_WRITE
                                                                    : USE_BOTH;
    gsize size[3];
    for (guint i = 0; i < rank; i++) /* a driver may refuse a 3D image that is one deep */
        size[i] = MAX(line->launch->global[i], rank == 3 ? 2 : 1);
    return arena_printf(
        line->arena, "%s: %s, order: %s, channel: %s, size: %s%s%s", argument->image_kind->name,
        type, is_depth ? "DEPTH" : "RGBA", channel, draft_sizes(size, rank, line->arena),
        use == USE_BOTH ? ", access: read_write" : "", contents(line, use, type_builtin(type), 1));
}

/* An integer often bounds or shifts an index, so its name decides what keeps that in range. */
static gsize scalar_value(const Line *line)
{
    const KernelArgument *argument = line->argument;
    const DraftLaunch *launch = line->launch;
    const char *name = argument->name;
    if (argument->type->fields)
        return 1;
    if (type_has_float(argument->type))
        return 2;
    if (source_text_has(name, "(?i)off|start|base|first|begin"))
        return 0;
    if (source_text_has(name, "(?i)height|rows|^h$|^ny$") && launch->dimensions > 1)
        return launch->global[1];
    bool is_extent =
        source_text_has(name, "(?i)count|size|len|num|width|height|rows|cols|dim|^(n.?|[mkwh])$") ||
        (launch->dimensions > 1 && source_text_has(name, "(?i)stride|pitch|^ld"));
    return is_extent ? MIN(launch->global[0], largest_value(argument->type)) : 1;
}

static const char *fields_of(Line *line)
{
    const KernelArgument *argument = line->argument;
    switch (argument->takes) {
    case TAKES_BUFFER:
        return buffer_fields(line);
    case TAKES_IMAGE:
        return image_fields(line);
    case TAKES_SAMPLER:
        return "sampler: {normalized: false, addressing: CLAMP_TO_EDGE, filter: NEAREST}";
    case TAKES_LOCAL:
        return arena_printf(line->arena, "local: %s, count: %zu", argument->type->name,
                            line->launch->elements);
    default:
        if (argument->type->component_count > 1)
            line->comment = "one number stands for every component";
        return arena_printf(line->arena, "scalar: %s, value: %zu", argument->type->name,
                            scalar_value(line));
    }
}

static const char *key_of(const DraftLaunch *launch, guint index, Arena *arena)
{
    const KernelArgument *argument = launch->kernel->arguments->pdata[index];
    const char *key = arena_printf(arena, "%s%s", launch->prefix, argument->name);
    bool usable = source_text_has(key, "\\A[A-Za-z0-9_-]+\\z") && !g_str_equal(key, "stdout");
    return usable ? key : arena_printf(arena, "argument-%u-%x", index + 1, g_str_hash(key) % 256);
}

void draft_arguments(GString *yaml, const DraftLaunch *launch, const char *indent, Arena *arena)
{
    const GPtrArray *arguments = launch->kernel->arguments;
    for (guint i = 0; i < arguments->len; i++) {
        Line line = {launch, arguments->pdata[i], i, key_of(launch, i, arena), arena, NULL};
        const char *fields = fields_of(&line);
        if (line.argument->is_guess)
            g_string_append_printf(
                yaml, "%s# The kernel takes %s; replace this stand-in with the real type.\n",
                indent,
                g_strdelimit(arena_take(arena, text_printable(line.argument->spelling, -1)), "\n",
                             ' '));
        g_string_append_printf(yaml, "%s%s: {%s}%s%s\n", indent, line.key, fields,
                               line.comment ? "  # " : "", line.comment ? line.comment : "");
    }
}
