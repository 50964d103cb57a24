/* `structs`, and the names of types. */
#include "base/limits.h"
#include "suite/manifest_reader.h"

const Type *read_type(Reader *reader, const Node *node)
{
    const char *name = node_text(node, reader->diagnostics);
    if (!name)
        return NULL;
    void *declared = NULL; /* stays NULL for a struct whose mistakes are already reported */
    if (g_hash_table_lookup_extended(reader->structs, name, NULL, &declared))
        return declared;
    const Type *type = type_builtin(name);
    if (!type)
        diagnose(reader->diagnostics, node->where,
                 "unknown type '%.64s'; use a scalar or vector such as uint or float4, in lower "
                 "case, or a struct declared above its use",
                 name);
    return type;
}

static gsize read_alignment(Reader *reader, const Node *node)
{
    gsize alignment = read_number(reader, node, 0, 1, LIMIT_ALIGNMENT);
    if (node && (alignment & (alignment - 1)))
        diagnose(reader->diagnostics, node->where, "an alignment must be a power of two");
    return alignment;
}

static bool read_field(Reader *reader, const Node *node, Field *field)
{
    if (node->kind == NODE_MAP) {
        node_map(node, FIELD_KEYS, reader->diagnostics);
        field->length = read_number(reader, node_get(node, "count"), 0, 1, LIMIT_STRUCT_COMPONENTS);
        field->aligned = read_alignment(reader, node_get(node, "aligned"));
        node = node_require(node, "type", reader->diagnostics);
    }
    field->type = read_type(reader, node);
    return field->type != NULL;
}

/* `budget` is the components left to all of the case's structs, which bounds their memory. */
static const Type *read_struct(Reader *reader, const Node *name, const Node *node, gsize *budget)
{
    Diagnostics *diagnostics = reader->diagnostics;
    const Node *map = node_map(node, STRUCT_KEYS, diagnostics);
    const Node *list = node_map(node_require(map, "fields", diagnostics), NULL, diagnostics);
    if (list && list->count == 0)
        diagnose(diagnostics, list->where, "a struct needs at least one field");
    if (!list || list->count == 0 || *budget == 0)
        return NULL;

    Field *fields = arena_alloc(reader->arena, Field, list->count);
    bool complete = true;
    for (guint i = 0; i < list->count; i++) {
        fields[i].name = list->keys[i]->text;
        complete &= read_field(reader, list->items[i], &fields[i]);
    }
    gsize aligned = read_alignment(reader, node_get(map, "aligned"));
    bool packed = node_flag(node_get(map, "packed"), diagnostics);
    if (!complete)
        return NULL;
    const Type *type = type_struct(reader->arena, name->text, fields, list->count, aligned, packed);
    if (type && type->component_count < *budget) {
        *budget -= type->component_count;
        return count_components(reader, name, type->component_count) ? type : NULL;
    }
    *budget = 0;
    diagnose(diagnostics, name->where,
             "past the limit for a case's structs: %d components in all, nested %d deep, "
             "each of %d fields and %d MiB",
             (int)LIMIT_STRUCT_COMPONENTS, LIMIT_NESTING, LIMIT_STRUCT_FIELDS,
             (int)(LIMIT_STRUCT_BYTES / MIB));
    return NULL;
}

void read_structs(Reader *reader, const Node *node)
{
    const Node *map = node_map(node, NULL, reader->diagnostics);
    gsize budget = LIMIT_STRUCT_COMPONENTS + 1;
    for (guint i = 0; map && i < map->count; i++) {
        const Node *name = map->keys[i];
        if (type_builtin(name->text))
            diagnose(reader->diagnostics, name->where, "'%s' is one of OpenCL's own types",
                     name->text);
        else
            g_hash_table_insert(reader->structs, (char *)name->text,
                                (Type *)read_struct(reader, name, map->items[i], &budget));
    }
}
