/* Initial data and goldens: listed, filled, generated or read from a file. */
#include "base/limits.h"
#include "suite/manifest_reader.h"
#include "values/data_file.h"

static bool add_element(Reader *reader, ValuesBuilder *builder, const Node *node, const Type *type);

static bool add_repeated(ValuesBuilder *builder, const Node *word, gsize times)
{
    bool valid = true;
    for (gsize i = 0; valid && i < times; i++)
        valid = values_add_word(builder, word->text, word->where);
    return valid;
}

static bool is_flat(const Node *list)
{
    for (guint i = 0; i < list->count; i++)
        if (list->items[i]->kind != NODE_SCALAR)
            return false;
    return true;
}

/* A list of elements, or a flat list of their components. */
static bool add_list(Reader *reader, ValuesBuilder *builder, const Node *list, const Type *type)
{
    bool flat = is_flat(list);
    guint before = reader->diagnostics->count;
    for (guint i = 0; i < list->count && !diagnostics_suffice(reader->diagnostics, before); i++) {
        const Node *item = list->items[i];
        if (flat)
            add_repeated(builder, item, 1);
        else if (item->kind != NODE_SCALAR || node_is_word(item, "any"))
            add_element(reader, builder, item, type);
        else
            return diagnose(reader->diagnostics, item->where,
                            "whole elements and single components are mixed in one list");
    }
    return reader->diagnostics->count == before;
}

static bool expect_added(Reader *reader, const Node *node, gsize added, gsize wanted,
                         const char *what)
{
    return added == wanted ||
           diagnose(reader->diagnostics, node->where, "%s takes %zu value%s, not %zu", what, wanted,
                    plural(wanted), added);
}

static bool add_field(Reader *reader, ValuesBuilder *builder, const Node *node, const Field *field)
{
    gsize before = builder->slots, wanted = field->type->component_count * field_repeats(field);
    if (node->kind == NODE_SCALAR)
        return add_repeated(builder, node, wanted);
    bool valid = field->length && node->kind == NODE_LIST
                     ? add_list(reader, builder, node, field->type)
                     : add_element(reader, builder, node, field->type);
    return valid && expect_added(reader, node, builder->slots - before, wanted, field->name);
}

static bool add_named_fields(Reader *reader, ValuesBuilder *builder, const Node *map,
                             const Type *type)
{
    g_autofree const char **names = g_new0(const char *, type->field_count + 1);
    for (guint i = 0; i < type->field_count; i++)
        names[i] = type->fields[i].name;
    guint errors_before = reader->diagnostics->count;
    node_map(map, names, reader->diagnostics);
    for (guint i = 0; i < type->field_count; i++) {
        const Node *value = node_require(map, names[i], reader->diagnostics);
        if (!value || !add_field(reader, builder, value, &type->fields[i]))
            return false;
    }
    return reader->diagnostics->count == errors_before;
}

static bool add_element(Reader *reader, ValuesBuilder *builder, const Node *node, const Type *type)
{
    if (node->kind == NODE_SCALAR)
        return add_repeated(builder, node, type->component_count);
    if (node->kind == NODE_MAP && !type->fields)
        return diagnose(reader->diagnostics, node->where, "%s has no fields", type->name);
    if (node->kind == NODE_MAP)
        return add_named_fields(reader, builder, node, type);

    gsize before = builder->slots;
    bool by_field = type->fields && node->count == type->field_count, valid = true;
    for (guint i = 0; valid && i < node->count; i++)
        valid = by_field ? add_field(reader, builder, node->items[i], &type->fields[i])
                         : node_text(node->items[i], reader->diagnostics) &&
                               add_repeated(builder, node->items[i], 1);
    return valid &&
           expect_added(reader, node, builder->slots - before, type->component_count, type->name);
}

static Values *read_fill(Reader *reader, const Node *node, const Type *type, gsize count,
                         ValuesRole role)
{
    ValuesBuilder builder = values_begin(type, role, reader->arena, reader->diagnostics);
    Values *values =
        add_element(reader, &builder, node, type) ? values_finish(&builder, node->where) : NULL;
    if (values)
        values->count = count;
    return values;
}

/* One word may stand for a whole array, so a short manifest can list a great deal. */
static bool afford(Reader *reader, const Node *node, const Type *type, bool is_list)
{
    guint64 elements = is_list ? node->count / (is_flat(node) ? type->component_count : 1) : 1;
    reader->listed_bytes += elements * MAX(type->size, 8 * type->component_count);
    if (reader->listed_bytes <= LIMIT_LISTED_BYTES)
        return count_components(reader, node, elements * type->component_count);
    return diagnose(reader->diagnostics, node->where,
                    "the manifest's values are past the limit of %d MiB; put large data in a file",
                    (int)(LIMIT_LISTED_BYTES / MIB));
}

const Values *read_element(Reader *reader, const Node *node, const Type *type)
{
    if (!afford(reader, node, type, false) || reader->depth == PLAN_OUTLINE)
        return NULL;
    return read_fill(reader, node, type, 1, VALUES_INPUT);
}

static bool only_comma_between(const Node *item, const Node *next)
{
    return item->where.line == next->where.line &&
           item->where.column + strlen(item->text) + 1 == next->where.column;
}

/* YAML reads the flat list [1,5, 2,25] as four numbers, where its writer may have meant two. */
static const Node *find_comma_number(const Node *list, bool decimal)
{
    g_autoptr(GString) run = g_string_new(NULL);
    for (guint first = 0, end; first < list->count; first = end) {
        g_string_assign(run, list->items[first]->text);
        for (end = first + 1;
             end < list->count && only_comma_between(list->items[end - 1], list->items[end]); end++)
            g_string_append(g_string_append_c(run, ','), list->items[end]->text);
        guint items = end - first;
        if (items > 1 && items < list->count && literal_has_commas(run->str, run->len, decimal))
            return list->items[first];
    }
    return NULL;
}

static const Values *with_count(Reader *reader, const Values *values, gsize count, Position where)
{
    if (!values || !count || values->count == count)
        return values;
    diagnose(reader->diagnostics, where, "holds %zu element%s of %s, but the count is %zu",
             values->count, plural(values->count), values->type->name, count);
    return NULL;
}

static const Values *read_list(Reader *reader, const Node *list, const Type *type, gsize count,
                               ValuesRole role)
{
    if (list->kind != NODE_LIST) {
        diagnose(reader->diagnostics, list->where, "expected a list such as [1, 2]");
        return NULL;
    }
    bool in_doubt = type->component_count == 1 && list->count != count && is_flat(list);
    const Node *number = in_doubt ? find_comma_number(list, type_has_float(type)) : NULL;
    if (number) {
        diagnose(reader->diagnostics, number->where,
                 "this may be one number with a decimal or thousands comma, or several; write "
                 "decimals with a point, and put a space between values");
        return NULL;
    }
    ValuesBuilder builder = values_begin(type, role, reader->arena, reader->diagnostics);
    if (!add_list(reader, &builder, list, type))
        return NULL;
    return with_count(reader, values_finish(&builder, list->where), count, list->where);
}

static Parameter read_parameter(Reader *reader, const Node *node, int absent)
{
    Parameter parameter = {absent, absent, true};
    const char *text = node_text(node, reader->diagnostics);
    const char *problem = node && text ? parameter_parse(text, &parameter) : NULL;
    if (problem)
        diagnose(reader->diagnostics, node->where, "'%.64s' %s", text, problem);
    return parameter;
}

static const Values *read_generator(Reader *reader, bool is_range, const Node *node, Values shape,
                                    ValuesRole role)
{
    guint errors_before = reader->diagnostics->count;
    const Node *map = node_map(node, is_range ? RANGE_KEYS : RANDOM_KEYS, reader->diagnostics);
    bool has_bounds = node_get(map, "min") || node_get(map, "max");
    Generator *generator = arena_alloc(reader->arena, Generator, 1);
    *generator = (Generator){
        .kind = is_range ? GENERATE_RANGE : GENERATE_RANDOM,
        .start = read_parameter(reader, node_get(map, "start"), 0),
        .step = read_parameter(reader, node_get(map, "step"), 1),
        .min = read_parameter(reader, node_get(map, "min"), 0),
        .max = read_parameter(reader,
                              has_bounds ? node_require(map, "max", reader->diagnostics) : NULL, 1),
        .has_bounds = has_bounds,
        .seed = read_number(reader, node_get(map, "seed"), 0, 0, G_MAXUINT64),
        .role = role,
        .values = arena_take(reader->arena, g_memdup2(&shape, sizeof shape)),
    };
    const char *problem =
        reader->diagnostics->count == errors_before ? generator_check(generator) : NULL;
    if (problem)
        diagnose(reader->diagnostics, node->where, "%s (%zu elements of %s)", problem, shape.count,
                 shape.type->name);
    g_ptr_array_add(reader->plan->generators, generator);
    return generator->values;
}

const Values *read_data_file(Reader *reader, const char *path, Position where, const Type *type,
                             gsize count, ValuesRole role)
{
    if (!path || reader->depth == PLAN_OUTLINE)
        return NULL;
    ValuesBuilder builder = values_begin(type, role, reader->arena, reader->diagnostics);
    const Values *values = data_file_read(path, &builder, count);
    if (!values || !count || values->count == count)
        return values;
    diagnose(reader->diagnostics, where, "%s holds %zu element%s of %s, but the count is %zu", path,
             values->count, plural(values->count), type->name, count);
    return NULL;
}

const Values *read_data(Reader *reader, const char *kind, const Node *node, const Type *type,
                        gsize count, ValuesRole role)
{
    if (g_str_equal(kind, "file"))
        return read_data_file(reader, read_file_name(reader, node), node->where, type, count, role);
    bool is_list = g_str_equal(kind, "values");
    if (!afford(reader, node, type, is_list) || reader->depth == PLAN_OUTLINE)
        return NULL;
    if (is_list)
        return read_list(reader, node, type, count, role);
    if (count == 0) {
        diagnose(reader->diagnostics, node->where, "'%s' needs a 'count' of elements", kind);
        return NULL;
    }
    if (g_str_equal(kind, "fill"))
        return read_fill(reader, node, type, count, role);
    return read_generator(reader, g_str_equal(kind, "range"), node,
                          (Values){.type = type, .count = count, .period = count}, role);
}
