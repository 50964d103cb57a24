/* A buffer or an image: its shape, its initial data, and what it must hold afterwards. */
#include "base/limits.h"
#include "suite/manifest_reader.h"

static void read_flush(Reader *reader, const Node *node, Rules *rules)
{
    enum { OFF = SCALAR_NONE + 1 };
    static const Named choices[] = {{"true", SCALAR_NONE},     {"false", OFF},
                                    {"half", SCALAR_HALF},     {"float", SCALAR_FLOAT},
                                    {"double", SCALAR_DOUBLE}, {NULL, 0}};
    gint64 choice = node_choice(node, choices, OFF, reader->diagnostics);
    rules->flush = choice != OFF;
    rules->flush_type = rules->flush ? (Scalar)choice : SCALAR_NONE;
}

static Rules read_rules(Reader *reader, const Node *map, const Type *type)
{
    static const Named zeros[] = {{"signed", false}, {"either", true}, {NULL, 0}};
    Diagnostics *diagnostics = reader->diagnostics;
    Rules rules = {
        .ulp = read_real(reader, node_get(map, "ulp"), 0),
        .abs = read_real(reader, node_get(map, "abs"), 0),
        .rel = read_real(reader, node_get(map, "rel"), 0),
        .either_zero = node_choice(node_get(map, "zeros"), zeros, false, diagnostics),
        .unordered = node_flag(node_get(map, "unordered"), diagnostics),
    };
    read_flush(reader, node_get(map, "flush"), &rules);
    if (rules_have_tolerance(&rules) && !type_has_float(type))
        node_forbid(map, KEY_LIST("ulp", "abs", "rel"), "integers, which are exact", diagnostics);
    if (rules.unordered)
        node_forbid(map, KEY_LIST("ulp", "abs", "rel", "flush"), "'unordered'", diagnostics);
    return rules;
}

static void read_image_size(Reader *reader, const Node *node, Memory *image)
{
    guint rank = opencl_image_rank(image->image_kind);
    if (node && read_sizes(reader, node, 1, image->size) != rank)
        diagnose(reader->diagnostics, node->where, "the size of an %s is %u number%s",
                 named_name(opencl_image_kinds, image->image_kind), rank, plural(rank));
    if (!g_size_checked_mul(&image->count, image->size[0], image->size[1]) ||
        !g_size_checked_mul(&image->count, image->count, image->size[2]) ||
        image->count > LIMIT_BUFFER_BYTES / image->type->size) {
        diagnose(reader->diagnostics, node ? node->where : POSITION_OF_FILE(image->name),
                 "the image is past the limit of %d GiB", (int)(LIMIT_BUFFER_BYTES / GIB));
        image->count = 1;
    }
}

static bool read_image_shape(Reader *reader, const Node *map, Memory *image)
{
    Diagnostics *diagnostics = reader->diagnostics;
    image->format = (cl_image_format){
        node_choice(node_require(map, "order", diagnostics), opencl_channel_orders, 0, diagnostics),
        node_choice(node_require(map, "channel", diagnostics), opencl_channel_types, 0,
                    diagnostics),
    };
    if (!image->format.image_channel_order || !image->format.image_channel_data_type)
        return false;
    const Type *pixel = opencl_pixel_type(image->format);
    if (!pixel)
        return diagnose(diagnostics, map->where, "this order and channel type do not go together");
    const Type *channel = type_vector(pixel->components->scalar, 1);
    if (image->type != channel && image->type != pixel)
        return diagnose(diagnostics, map->where,
                        "this channel type is stored as %s, not %s; values are as in memory",
                        channel->name, image->type->name);
    image->type = pixel;
    read_image_size(reader, node_require(map, "size", diagnostics), image);
    return true;
}

/* The one of `keys` that the map has, or NULL. */
static const char *find_one_key(Reader *reader, const Node *map, const char *const *keys)
{
    const char *found = NULL;
    for (guint i = 0; i < map->count; i++) {
        const Node *key = map->keys[i];
        if (!g_strv_contains(keys, key->text))
            continue;
        if (found)
            diagnose(reader->diagnostics, key->where, "'%s' does not go with '%s'", key->text,
                     found);
        else
            found = key->text;
    }
    return found;
}

static bool gives_count(const char *data_key)
{
    return g_str_equal(data_key, "values") || g_str_equal(data_key, "file");
}

static Expectation *add_expectation(Reader *reader, const Declared *declared, const Values *values)
{
    Memory *memory = declared->memory;
    Expectation *expectation = arena_alloc(reader->arena, Expectation, 1);
    *expectation = (Expectation){.values = values, .rules = declared->rules};
    g_ptr_array_add(memory->expectations, expectation);
    if (values && memory->count == 0)
        memory->count = values->count;
    if (values && values->marks && declared->rules.unordered)
        diagnose(reader->diagnostics, declared->where,
                 "an unordered golden takes plain values only, without any, =, | or ~");
    return expectation;
}

/* The file is to be written, so it is none of the plan's inputs, and is read only for its count. */
static const Expectation *add_recorded(Reader *reader, const char *path, const Declared *declared)
{
    Memory *memory = declared->memory;
    if (g_ptr_array_remove(reader->plan->files, (char *)path) && memory->count == 0) {
        const Values *old =
            read_data_file(reader, path, declared->where, memory->type, 0, VALUES_GOLDEN);
        memory->count = old ? old->count : 0;
    }
    Expectation *expectation = add_expectation(reader, declared, NULL);
    expectation->golden_path = path;
    return expectation;
}

static const Expectation *read_golden_file(Reader *reader, const char *path, Position where,
                                           const Declared *declared)
{
    const Memory *memory = declared->memory;
    if (reader->depth == PLAN_RECORD)
        return add_recorded(reader, path, declared);
    return add_expectation(reader, declared,
                           read_data_file(reader, path, where, memory->type, memory->count,
                                          rules_golden_role(&declared->rules)));
}

const Expectation *read_expect(Reader *reader, const Node *node, const Declared *declared)
{
    const Memory *memory = declared->memory;
    if (node_is_word(node, "ignore"))
        return NULL;
    const char *kind = "values";
    const Node *data = node;
    if (node->kind != NODE_LIST) {
        kind = node->kind == NODE_MAP
                   ? find_one_key(reader, node_map(node, DATA_KEYS, reader->diagnostics), DATA_KEYS)
                   : NULL;
        if (!kind) {
            diagnose(reader->diagnostics, node->where,
                     "expected a list, {fill: ...}, {range: ...}, {file: ...} or ignore");
            return NULL;
        }
        data = node_get(node, kind);
    }
    if (reader->depth == PLAN_RECORD && g_str_equal(kind, "file") && data->text)
        return add_recorded(reader, golden_file_path(reader, data->text), declared);
    return add_expectation(reader, declared,
                           read_data(reader, kind, data, memory->type, memory->count,
                                     rules_golden_role(&declared->rules)));
}

static const Expectation *read_golden(Reader *reader, const Node *map, const Declared *declared)
{
    const Node *expect = node_get(map, "expect");
    if (expect)
        return read_expect(reader, expect, declared);
    const char *path = find_golden(reader, declared->memory->name, KEY_LIST("txt", "bin", "npy"));
    return path ? read_golden_file(reader, path, declared->where, declared) : NULL;
}

static const Expectation *without_golden(Reader *reader, const Node *map, const Declared *declared,
                                         bool has_data)
{
    const Memory *memory = declared->memory;
    if (has_data) {
        Expectation *unchanged = arena_alloc(reader->arena, Expectation, 1);
        *unchanged = (Expectation){.values = memory->initial, .unchanged = true};
        return unchanged;
    }
    const char *path = default_golden_path(reader, memory->name);
    if (reader->depth == PLAN_RECORD)
        return add_recorded(reader, path, declared);
    diagnose(reader->diagnostics, map->where,
             "'%s' has no initial data, no 'expect' and no golden %s; write one, or run: "
             "clconform record %s",
             memory->name, path, reader->plan->directory);
    return NULL;
}

static void read_contents(Reader *reader, const Node *map, Declared *declared, bool checked)
{
    Memory *memory = declared->memory;
    guint errors_before = reader->diagnostics->count;
    const char *data_key = find_one_key(reader, map, DATA_KEYS);
    bool data_first = data_key && (memory->count || gives_count(data_key));
    if (!data_first)
        declared->final = read_golden(reader, map, declared);
    if (data_key)
        memory->initial = read_data(reader, data_key, node_get(map, data_key), memory->type,
                                    memory->count, VALUES_INPUT);
    if (memory->initial)
        memory->count = memory->initial->count;
    if (data_first)
        declared->final = read_golden(reader, map, declared);

    if (!declared->final && !node_get(map, "expect") && checked)
        declared->final = without_golden(reader, map, declared, data_key != NULL);
    if (!memory->count && reader->depth != PLAN_OUTLINE &&
        reader->diagnostics->count == errors_before)
        diagnose(reader->diagnostics, map->where, "'%s' needs a 'count' of elements", memory->name);
}

Declared *read_memory(Reader *reader, const Node *name, const Node *map, bool checked)
{
    Diagnostics *diagnostics = reader->diagnostics;
    const char *image = find_one_key(reader, map, KEY_LIST(KEYS_OF_IMAGE_KINDS));
    cl_mem_object_type image_kind = image ? named_find(opencl_image_kinds, image)->value : 0;
    node_map(map, image ? IMAGE_KEYS : BUFFER_KEYS, diagnostics);
    const Type *type = read_type(reader, node_require(map, image ? image : "buffer", diagnostics));
    if (!type)
        return NULL;
    Memory *memory = memory_new(reader->arena, name->text, type);
    memory->image_kind = image_kind;
    if (image_kind && !read_image_shape(reader, map, memory))
        return NULL;
    if (!image_kind)
        memory->count =
            read_number(reader, node_get(map, "count"), 0, 1, LIMIT_BUFFER_BYTES / type->size);

    Declared *declared = arena_alloc(reader->arena, Declared, 1);
    *declared = (Declared){memory, name->where, read_rules(reader, map, memory->type), NULL, NULL};
    read_contents(reader, map, declared, checked);
    if (image_kind) {
        bool is_output = memory->expectations->len > 0 || node_get(map, "expect");
        memory->access = is_output ? CL_MEM_WRITE_ONLY : CL_MEM_READ_ONLY;
    }
    memory->access = node_choice(node_get(map, "access"), opencl_access_flags,
                                 (gint64)memory->access, diagnostics);
    memory->host =
        node_choice(node_get(map, "host"), opencl_host_flags, (gint64)memory->host, diagnostics);
    return declared;
}
