#include "base/yaml_tree.h"

#include "base/files.h"
#include "base/limits.h"

#include <yaml.h>

typedef struct {
    yaml_parser_t parser;
    yaml_event_t event; /* the current one */
    const char *text, *path;
    GHashTable *anchors;
    GStringChunk *strings;
    guint64 weight; /* of all nodes so far */
    Arena *arena;
    Diagnostics *diagnostics;
} Loader;

static const Node *load_node(Loader *loader, guint depth);

static Position position_at(const Loader *loader, yaml_mark_t mark)
{
    return (Position){loader->path, mark.line + 1, mark.column + 1};
}

/* libyaml gives only an offset for a character that YAML forbids. */
static Position problem_position(const Loader *loader)
{
    yaml_mark_t mark = loader->parser.problem_mark;
    if (loader->parser.error == YAML_READER_ERROR) {
        const char *end = loader->text + loader->parser.problem_offset;
        for (const char *at = loader->text; at < end; at = g_utf8_next_char(at)) {
            mark.line += *at == '\n';
            mark.column = *at == '\n' ? 0 : mark.column + 1;
        }
    }
    return position_at(loader, mark);
}

/* The usual causes that cannot be seen in an editor. */
static const char *invisible_cause(const char *text)
{
    if (strstr(text, "\n\t"))
        return " (tabs and spaces are mixed as indentation)";
    return strstr(text, "\u00A0") ? " (the file has a no-break space, which is no blank to YAML)"
                                  : "";
}

static bool advance(Loader *loader)
{
    yaml_event_delete(&loader->event);
    if (yaml_parser_parse(&loader->parser, &loader->event))
        return true;
    const yaml_parser_t *parser = &loader->parser;
    g_autofree char *context = parser->context ? g_strdup_printf(" %s at line %zu", parser->context,
                                                                 parser->context_mark.line + 1)
                                               : g_strdup("");
    return diagnose(loader->diagnostics, problem_position(loader), "not valid YAML: %s%s%s",
                    parser->problem, context, invisible_cause(loader->text));
}

static void add_merged_pairs(Loader *loader, const Node *merged, GHashTable *seen, GPtrArray *keys,
                             GPtrArray *values)
{
    for (guint i = 0; i < node_item_count(merged); i++) {
        const Node *map = node_map(node_item(merged, i), NULL, loader->diagnostics);
        for (guint j = 0; map && j < map->count; j++) {
            if (g_hash_table_add(seen, (char *)map->keys[j]->text)) {
                g_ptr_array_add(keys, (Node *)map->keys[j]);
                g_ptr_array_add(values, (Node *)map->items[j]);
            }
        }
    }
}

static const Node **keep_array(Loader *loader, GPtrArray *array)
{
    return arena_take(loader->arena, g_ptr_array_free(array, FALSE));
}

/* `children` alternates keys and values. A map's own keys win over those it merges. */
static void pair_up(Loader *loader, Node *map, const GPtrArray *children)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < children->len; i += 2) {
        const Node *key = children->pdata[i];
        if (node_text(key, loader->diagnostics) && !g_hash_table_add(seen, (char *)key->text))
            diagnose(loader->diagnostics, key->where, "the key '%.64s' is repeated", key->text);
    }
    GPtrArray *keys = g_ptr_array_new(), *values = g_ptr_array_new();
    for (guint i = 0; i < children->len; i += 2) {
        Node *key = children->pdata[i], *value = children->pdata[i + 1];
        if (node_is_word(key, "<<") && value->kind != NODE_SCALAR) {
            add_merged_pairs(loader, value, seen, keys, values);
        } else if (key->text) {
            g_ptr_array_add(keys, key);
            g_ptr_array_add(values, value);
        }
    }
    map->count = keys->len;
    map->keys = keep_array(loader, keys);
    map->items = keep_array(loader, values);
}

static bool load_children(Loader *loader, Node *node, guint depth)
{
    g_autoptr(GPtrArray) children = g_ptr_array_new();
    while (advance(loader)) {
        yaml_event_type_t type = loader->event.type;
        if (type == YAML_MAPPING_END_EVENT) {
            pair_up(loader, node, children);
            return true;
        }
        if (type == YAML_SEQUENCE_END_EVENT) {
            node->count = children->len;
            node->items = keep_array(loader, g_steal_pointer(&children));
            return true;
        }
        const Node *child = load_node(loader, depth + 1);
        if (!child)
            return false;
        g_ptr_array_add(children, (Node *)child);
        node->height = MAX(node->height, child->height + 1);
        node->weight += child->weight;
    }
    return false;
}

static const char *anchor_of(Loader *loader)
{
    const yaml_event_t *event = &loader->event;
    const yaml_char_t *anchor = event->type == YAML_SCALAR_EVENT ? event->data.scalar.anchor
                                : event->type == YAML_MAPPING_START_EVENT
                                    ? event->data.mapping_start.anchor
                                    : event->data.sequence_start.anchor;
    return anchor ? g_string_chunk_insert(loader->strings, (const char *)anchor) : NULL;
}

static bool within_limits(Loader *loader, const Node *node, Position where, guint depth)
{
    loader->weight += node->weight;
    if (depth + node->height > LIMIT_NESTING)
        return diagnose(loader->diagnostics, where, "nested deeper than the limit of %d",
                        LIMIT_NESTING);
    return loader->weight <= LIMIT_YAML_NODES ||
           diagnose(loader->diagnostics, where,
                    "more than the limit of %d values; put large data in a file",
                    (int)LIMIT_YAML_NODES);
}

static const Node *load_alias(Loader *loader, Position where, guint depth)
{
    const yaml_char_t *anchor = loader->event.data.alias.anchor;
    const Node *node = g_hash_table_lookup(loader->anchors, anchor);
    if (!node)
        diagnose(loader->diagnostics, where, "no anchor '%.64s' stands before this alias", anchor);
    return node && within_limits(loader, node, where, depth) ? node : NULL;
}

static bool load_text(Loader *loader, Node *node)
{
    const char *text = (const char *)loader->event.data.scalar.value;
    const char *tag = (const char *)loader->event.data.scalar.tag;
    node->text = g_string_chunk_insert(loader->strings, text);
    node->weight += strlen(text) / NODE_TEXT_PER_WEIGHT;
    if (strlen(text) != loader->event.data.scalar.length)
        return diagnose(loader->diagnostics, node->where, "text cannot hold a NUL character");
    return !tag || *tag != '!' ||
           diagnose(loader->diagnostics, node->where,
                    "YAML would drop '%.64s' as a tag; put the value in quotes", tag);
}

static const Node *load_node(Loader *loader, guint depth)
{
    yaml_event_type_t type = loader->event.type;
    Position where = position_at(loader, loader->event.start_mark);
    if (type == YAML_ALIAS_EVENT)
        return load_alias(loader, where, depth);

    const char *anchor = anchor_of(loader);
    Node *node = arena_alloc(loader->arena, Node, 1);
    *node = (Node){.kind = NODE_SCALAR, .where = where, .weight = 1};
    if (type != YAML_SCALAR_EVENT)
        node->kind = type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST;
    if ((node->kind == NODE_SCALAR && !load_text(loader, node)) ||
        !within_limits(loader, node, where, depth) ||
        (node->kind != NODE_SCALAR && !load_children(loader, node, depth)))
        return NULL;
    if (anchor)
        g_hash_table_insert(loader->anchors, (char *)anchor, node);
    return node;
}

static const Node *load_document(Loader *loader)
{
    const Node *root = NULL;
    while (advance(loader)) {
        if (loader->event.type == YAML_STREAM_END_EVENT) {
            if (root)
                return root;
            Node *empty = arena_alloc(loader->arena, Node, 1);
            *empty = (Node){.kind = NODE_MAP, .where = {loader->path, 1, 1}};
            return empty;
        }
        if (loader->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        if (root) {
            diagnose(loader->diagnostics, position_at(loader, loader->event.start_mark),
                     "a second YAML document would be ignored; keep one");
            return NULL;
        }
        root = advance(loader) ? load_node(loader, 0) : NULL;
        if (!root)
            return NULL;
    }
    return NULL;
}

/* YAML forbids tabs as indentation. They have one meaning as long as no line is indented with
 * spaces instead; otherwise only those on lines without content are harmless. */
static char *expand_indenting_tabs(const char *text)
{
    bool tabs_only = !g_regex_match_simple("^ +[^\\s#]", text, G_REGEX_MULTILINE, 0);
    GString *expanded = g_string_new(NULL);
    while (*text) {
        gsize indent = strspn(text, " \t"), length = strcspn(text, "\n");
        bool expand = tabs_only || strchr("#\r\n", text[indent]);
        length += text[length] == '\n';
        for (gsize i = 0; i < length; i++) {
            if (text[i] == '\t' && expand && i < indent)
                g_string_append(expanded, "  ");
            else if (text[i] == '\t' && i == indent + 1 && text[indent] == '-')
                g_string_append_c(expanded, ' ');
            else
                g_string_append_c(expanded, text[i]);
        }
        text += length;
    }
    return g_string_free(expanded, FALSE);
}

const Node *yaml_tree_parse(const char *text, const char *path, Arena *arena,
                            Diagnostics *diagnostics)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *expanded = strchr(valid, '\t') ? expand_indenting_tabs(valid) : NULL;
    g_autoptr(GHashTable) anchors = g_hash_table_new(g_str_hash, g_str_equal);
    Loader loader = {
        .text = expanded ? expanded : valid,
        .path = arena_take(arena, g_strdup(path)),
        .anchors = anchors,
        .strings =
            arena_adopt(arena, g_string_chunk_new(1024), (GDestroyNotify)g_string_chunk_free),
        .arena = arena,
        .diagnostics = diagnostics,
    };
    yaml_parser_initialize(&loader.parser);
    yaml_parser_set_input_string(&loader.parser, (const guchar *)loader.text, strlen(loader.text));
    const Node *root = load_document(&loader);
    yaml_event_delete(&loader.event);
    yaml_parser_delete(&loader.parser);
    return root;
}

const Node *yaml_tree_read(const char *path, Arena *arena, Diagnostics *diagnostics)
{
    g_autofree char *text = file_read_text(path, LIMIT_YAML_BYTES, diagnostics);
    return text ? yaml_tree_parse(text, path, arena, diagnostics) : NULL;
}
