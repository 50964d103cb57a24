#include "scaffold/draft.h"

#include "base/yaml_text.h"
#include "scaffold/draft_arguments.h"
#include "source/kernel_use.h"
#include "source/source_text.h"

static const char hints[] =
    "\n"
    "# Data is one of values: [1, 2], fill: 0, range: {start, step}, random: {seed, min, max} and\n"
    "# file: data.txt. State a result with expect: [2, 4], or let 'clconform record' write it.\n"
    "# Comparison is exact; ulp: 2 on a floating-point buffer allows that much error.\n"
    "#\n"
    "# tags: [smoke]\n"
    "# requires: {extensions: [cl_khr_fp16]}\n"
    "# variants: {OPT: ['', -cl-opt-disable]}  # with options: $OPT\n";

static const char *quoted(const char *text, Arena *arena)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return arena_take(arena, yaml_text_quote(valid));
}

static bool uses_work_groups(const Kernel *kernel, const char *body)
{
    for (guint i = 0; i < kernel->arguments->len; i++)
        if (((const KernelArgument *)kernel->arguments->pdata[i])->takes == TAKES_LOCAL)
            return true;
    return source_text_has(body,
                           "\\b(get_(local|group|num_groups)|(__)?local\\b|barrier|work_group_)");
}

static DraftLaunch choose_launch(const Draft *draft, const Kernel *kernel)
{
    bool is_alone = draft->kernels->len == 1;
    DraftLaunch launch = {
        .kernel = kernel,
        .body = kernel_body(draft->text, kernel->name, draft->arena),
        .prefix = is_alone ? "" : arena_printf(draft->arena, "%s-", kernel->name),
        .global = {1, 1, 1},
    };
    guint asked = kernel_dimensions(launch.body);
    if (!asked && !source_text_has(draft->text, "(?s)kernel\\b.*\\b(__)?kernel\\b"))
        asked = kernel_dimensions(draft->text); /* a function or a macro may ask for it */
    guint required = kernel->local[2] > 1 ? 3 : kernel->local[1] > 1 ? 2 : kernel->local[0] > 0;
    launch.dimensions = MAX(MAX(asked, required), 1);
    gsize side = launch.dimensions == 1 ? 16 : 4;
    for (guint i = 0; (asked || required) && i < launch.dimensions; i++) {
        launch.local[i] = required                                ? kernel->local[i]
                          : uses_work_groups(kernel, launch.body) ? side / 2
                                                                  : 0;
        launch.global[i] =
            required ? (side + launch.local[i] - 1) / launch.local[i] * launch.local[i] : side;
    }
    launch.elements = MAX(launch.global[0] * launch.global[1] * launch.global[2], 16);
    return launch;
}

static void append_launch(GString *yaml, const Draft *draft, const Kernel *kernel,
                          const char *indent)
{
    Arena *arena = draft->arena;
    DraftLaunch launch = choose_launch(draft, kernel);
    g_string_append_printf(yaml, "%skernel: %s\n", indent, quoted(kernel->name, arena));
    g_string_append_printf(yaml, "%sglobal: %s\n", indent,
                           draft_sizes(launch.global, launch.dimensions, arena));
    if (launch.local[0])
        g_string_append_printf(yaml, "%slocal: %s%s\n", indent,
                               draft_sizes(launch.local, launch.dimensions, arena),
                               kernel->local[0] ? "  # the kernel requires it" : "");
    if (kernel->arguments->len > 0)
        g_string_append_printf(yaml, "%sargs:  # in the kernel's order\n", indent);
    draft_arguments(yaml, &launch, arena_printf(arena, "%s  ", indent), arena);
}

static void append_field(GString *yaml, const Field *field, Arena *arena)
{
    g_string_append_printf(yaml, "%s: ", quoted(field->name, arena));
    if (!field->length && !field->aligned) {
        g_string_append(yaml, field->type->name);
        return;
    }
    g_string_append_printf(yaml, "{type: %s", field->type->name);
    if (field->length)
        g_string_append_printf(yaml, ", count: %zu", field->length);
    if (field->aligned)
        g_string_append_printf(yaml, ", aligned: %zu", field->aligned);
    g_string_append_c(yaml, '}');
}

/* After the structs that it holds. */
static void append_struct(GString *yaml, const Draft *draft, const Type *type, GHashTable *done)
{
    if (!type || !type->fields || !g_hash_table_add(done, (char *)type->name))
        return;
    if (g_hash_table_size(done) == 1)
        g_string_append(yaml, "structs:\n");
    for (guint i = 0; i < type->field_count; i++)
        append_struct(yaml, draft, type->fields[i].type, done);
    g_string_append_printf(yaml, "  %s: {fields: {", type->name);
    for (guint i = 0; i < type->field_count; i++)
        append_field(g_string_append(yaml, i ? ", " : ""), &type->fields[i], draft->arena);
    Attributes attributes = declarations_attributes(draft->declarations, type);
    g_string_append(yaml, attributes.packed ? "}, packed: true" : "}");
    if (attributes.aligned)
        g_string_append_printf(yaml, ", aligned: %zu", attributes.aligned);
    g_string_append_printf(yaml, "}  # %zu byte%s\n", type->size, plural(type->size));
}

static void append_structs(GString *yaml, const Draft *draft)
{
    GHashTable *done = arena_table(draft->arena);
    for (guint k = 0; k < draft->kernels->len; k++) {
        const GPtrArray *arguments = ((const Kernel *)draft->kernels->pdata[k])->arguments;
        for (guint i = 0; i < arguments->len; i++)
            append_struct(yaml, draft, ((const KernelArgument *)arguments->pdata[i])->type, done);
    }
}

static void append_build(GString *yaml, const Draft *draft, const char *indent)
{
    g_string_append_printf(yaml, "%ssource: %s\n", indent, quoted(draft->source, draft->arena));
    if (*draft->options)
        g_string_append_printf(yaml, "%soptions: %s\n", indent,
                               quoted(draft->options, draft->arena));
}

char *draft_manifest(const Draft *draft)
{
    GString *yaml = g_string_new(
        "# The names and types come from the kernel; the sizes and data are a first guess.\n"
        "about: \"\"  # what this case shows, in a sentence\n");
    append_structs(yaml, draft);
    bool has_steps = draft->kernels->len > 1;
    const char *indent = has_steps ? "      " : "";
    g_string_append(yaml, has_steps ? "steps:\n  - build:\n" : "");
    append_build(yaml, draft, indent);
    for (guint i = 0; i < draft->kernels->len; i++)
        append_launch(g_string_append(yaml, has_steps ? "  - launch:\n" : ""), draft,
                      draft->kernels->pdata[i], indent);
    return g_string_free(g_string_append(yaml, hints), FALSE);
}
