/* `args`, and the `buffers` that several launches share. */
#include "base/limits.h"
#include "suite/manifest_reader.h"

/* Names become file names under expected/ and in a stored run. */
static bool check_name(Reader *reader, const Node *name)
{
    const char *text = name->text;
    if (g_str_equal(text, "stdout"))
        return diagnose(reader->diagnostics, name->where,
                        "'stdout' names the printf golden; call the argument something else");
    return (*text && !text[strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-")]) ||
           diagnose(reader->diagnostics, name->where,
                    "a name takes letters, digits, '_' and '-' only");
}

void read_shared_buffers(Reader *reader, const Node *node)
{
    const Node *map = node_map(node, NULL, reader->diagnostics);
    for (guint i = 0; map && i < map->count; i++) {
        const Node *name = map->keys[i];
        const Node *buffer = node_map(map->items[i], NULL, reader->diagnostics);
        node_forbid(buffer, KEY_LIST("null"), "a shared buffer", reader->diagnostics);
        bool readable = check_name(reader, name) && buffer;
        g_hash_table_insert(reader->buffers, (char *)name->text,
                            readable ? read_memory(reader, name, buffer, true) : NULL);
    }
}

static void add_check(Argument *argument, const Expectation *expectation)
{
    if (expectation)
        g_ptr_array_add(argument->checks, (Expectation *)expectation);
}

void finish_shared_buffers(Reader *reader, const Node *node)
{
    bool steps_are_whole = reader->diagnostics->count == 0;
    for (guint i = 0; node_is(node, NODE_MAP) && i < node->count; i++) {
        const Declared *declared = g_hash_table_lookup(reader->buffers, node->keys[i]->text);
        if (declared && declared->last_use)
            add_check(declared->last_use, declared->final);
        else if (declared && steps_are_whole)
            diagnose(reader->diagnostics, declared->where, "no launch uses '%s'",
                     declared->memory->name);
    }
}

static void pass_memory(Argument *argument, const Memory *memory)
{
    argument->kind = ARGUMENT_MEMORY;
    argument->memory = memory;
    argument->type = memory->type;
}

static void read_slice(Reader *reader, const Node *map, Argument *argument)
{
    const Memory *memory = argument->memory;
    if (memory->image_kind)
        node_forbid(map, KEY_LIST("from", "count"), "an image", reader->diagnostics);
    if ((!node_get(map, "from") && !node_get(map, "count")) || memory->count == 0)
        return;
    argument->first = read_number(reader, node_get(map, "from"), 0, 0, memory->count - 1);
    gsize rest = memory->count - argument->first;
    argument->count = read_number(reader, node_get(map, "count"), rest, 1, rest);
}

static void read_use(Reader *reader, const Node *map, Argument *argument, const Step *launch)
{
    node_map(map, USE_KEYS, reader->diagnostics);
    const Node *use = node_get(map, "use"), *expect = node_get(map, "expect");
    const char *name = node_text(use, reader->diagnostics);
    Declared *declared = NULL;
    if (name && !g_hash_table_lookup_extended(reader->buffers, name, NULL, (void **)&declared))
        diagnose(reader->diagnostics, use->where, "'buffers' has no '%.64s'", name);
    if (!declared)
        return;
    pass_memory(argument, declared->memory);
    read_slice(reader, map, argument);
    if (expect)
        add_check(argument, read_expect(reader, expect, declared));
    if (!launch->must_fail || !declared->last_use)
        declared->last_use = argument;
}

static void read_scalar(Reader *reader, const Node *map, Argument *argument)
{
    node_map(map, SCALAR_KEYS, reader->diagnostics);
    const Node *value = node_require(map, "value", reader->diagnostics);
    argument->kind = ARGUMENT_VALUE;
    argument->type = read_type(reader, node_get(map, "scalar"));
    if (argument->type && value)
        argument->value = read_element(reader, value, argument->type);
}

static void read_local(Reader *reader, const Node *map, Argument *argument)
{
    node_map(map, LOCAL_KEYS, reader->diagnostics);
    const Node *count = node_require(map, "count", reader->diagnostics);
    argument->kind = ARGUMENT_LOCAL;
    argument->type = read_type(reader, node_get(map, "local"));
    if (argument->type)
        argument->count =
            read_number(reader, count, 1, 1, LIMIT_BUFFER_BYTES / argument->type->size);
}

static void read_sampler(Reader *reader, const Node *map, Argument *argument)
{
    Diagnostics *diagnostics = reader->diagnostics;
    node_map(map, KEY_LIST("sampler"), diagnostics);
    const Node *sampler = node_map(node_get(map, "sampler"), SAMPLER_KEYS, diagnostics);
    argument->kind = ARGUMENT_SAMPLER;
    argument->sampler.normalized = node_flag(node_get(sampler, "normalized"), diagnostics);
    argument->sampler.addressing = node_choice(
        node_get(sampler, "addressing"), opencl_addressing_modes, CL_ADDRESS_NONE, diagnostics);
    argument->sampler.filter = node_choice(node_get(sampler, "filter"), opencl_filter_modes,
                                           CL_FILTER_NEAREST, diagnostics);
}

static void read_null(Reader *reader, const Node *map, Argument *argument)
{
    node_map(map, BUFFER_KEYS, reader->diagnostics);
    node_forbid(map, KEY_LIST("count", "expect", "access", "host", KEYS_OF_DATA, KEYS_OF_RULES),
                "'null'", reader->diagnostics);
    argument->kind = ARGUMENT_NULL;
    argument->type = read_type(reader, node_get(map, "buffer"));
}

static bool has_kind(Reader *reader, const Node *map)
{
    const Node *unknown = NULL;
    for (guint i = 0; i < map->count; i++) {
        const char *key = map->keys[i]->text;
        if (g_strv_contains(ARGUMENT_KINDS, key))
            return true;
        if (!unknown && !g_strv_contains(BUFFER_KEYS, key) && !g_strv_contains(IMAGE_KEYS, key) &&
            !g_strv_contains(SCALAR_KEYS, key) && !g_strv_contains(USE_KEYS, key))
            unknown = map->keys[i];
    }
    if (!unknown)
        return diagnose(reader->diagnostics, map->where,
                        "an argument needs a kind, such as {buffer: TYPE} or {scalar: TYPE}");
    return diagnose(reader->diagnostics, unknown->where,
                    "an argument needs a kind, and '%.64s' is none; the nearest is '%s'",
                    unknown->text, text_nearest(unknown->text, ARGUMENT_KINDS));
}

static void read_argument(Reader *reader, const Node *name, const Node *map, Step *launch)
{
    Argument *argument = step_add_argument(launch, reader->arena, name->text, name->where);
    if (node_get(map, "scalar")) {
        read_scalar(reader, map, argument);
    } else if (node_get(map, "local")) {
        read_local(reader, map, argument);
    } else if (node_get(map, "sampler")) {
        read_sampler(reader, map, argument);
    } else if (node_get(map, "use")) {
        read_use(reader, map, argument, launch);
    } else if (node_get(map, "buffer") && node_flag(node_get(map, "null"), reader->diagnostics)) {
        read_null(reader, map, argument);
    } else {
        const Declared *declared = read_memory(reader, name, map, !launch->must_fail);
        if (declared) {
            pass_memory(argument, declared->memory);
            add_check(argument, declared->final);
        }
    }
}

void read_arguments(Reader *reader, const Node *node, Step *launch)
{
    const Node *map = node_map(node, NULL, reader->diagnostics);
    for (guint i = 0; map && i < map->count; i++) {
        const Node *argument = node_map(map->items[i], NULL, reader->diagnostics);
        if (check_name(reader, map->keys[i]) && argument && has_kind(reader, argument))
            read_argument(reader, map->keys[i], argument, launch);
    }
}
