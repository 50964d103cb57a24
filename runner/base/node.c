#include "base/node.h"

bool node_is(const Node *node, NodeKind kind)
{
    return node && node->kind == kind;
}

bool node_is_word(const Node *node, const char *word)
{
    return node_is(node, NODE_SCALAR) && g_ascii_strcasecmp(node->text, word) == 0;
}

const Node *node_get(const Node *map, const char *key)
{
    for (guint i = 0; node_is(map, NODE_MAP) && i < map->count; i++)
        if (g_str_equal(map->keys[i]->text, key))
            return map->items[i];
    return NULL;
}

static void report_unknown_key(const Node *map, guint index, const char *const *keys,
                               Diagnostics *diagnostics)
{
    const Node *key = map->keys[index];
    if (index > 0 && g_ascii_isdigit(*key->text) && node_is_word(map->items[index], ""))
        diagnose(diagnostics, key->where,
                 "the comma before '%.64s' ends a value; write decimals with a point, thousands "
                 "with nothing, and a list in [ ]",
                 key->text);
    else if (*keys)
        diagnose(diagnostics, key->where, "unknown key '%.64s'; the nearest is '%s'%s", key->text,
                 text_nearest(key->text, keys),
                 strchr(key->text, ':') ? " (a colon needs a space after it)" : "");
    else
        diagnose(diagnostics, key->where, "unknown key '%.64s'; none is taken", key->text);
}

const Node *node_map(const Node *node, const char *const *keys, Diagnostics *diagnostics)
{
    if (!node || node_is_word(node, ""))
        return node;
    if (node->kind != NODE_MAP) {
        diagnose(diagnostics, node->where, "expected a mapping such as {%s: ...}",
                 keys && *keys ? *keys : "name");
        return NULL;
    }
    guint before = diagnostics->count;
    for (guint i = 0; keys && i < node->count && !diagnostics_suffice(diagnostics, before); i++)
        if (!g_strv_contains(keys, node->keys[i]->text))
            report_unknown_key(node, i, keys, diagnostics);
    return node;
}

void node_forbid(const Node *map, const char *const *keys, const char *other,
                 Diagnostics *diagnostics)
{
    for (guint i = 0; node_is(map, NODE_MAP) && i < map->count; i++)
        if (g_strv_contains(keys, map->keys[i]->text))
            diagnose(diagnostics, map->keys[i]->where, "'%s' does not go with %s",
                     map->keys[i]->text, other);
}

const Node *node_require(const Node *map, const char *key, Diagnostics *diagnostics)
{
    const Node *value = node_get(map, key);
    if (map && !value)
        diagnose(diagnostics, map->where, "the key '%s' is missing", key);
    return value;
}

guint node_item_count(const Node *node)
{
    return node_is(node, NODE_LIST) ? node->count : node != NULL;
}

const Node *node_item(const Node *node, guint index)
{
    return node_is(node, NODE_LIST) ? node->items[index] : node;
}

const char *node_text(const Node *node, Diagnostics *diagnostics)
{
    if (node && node->kind != NODE_SCALAR)
        diagnose(diagnostics, node->where, "expected a single value, not a %s",
                 node->kind == NODE_LIST ? "list" : "mapping");
    return node ? node->text : NULL;
}

void node_add_texts(const Node *node, GPtrArray *texts, Diagnostics *diagnostics)
{
    for (guint i = 0; i < node_item_count(node); i++) {
        const char *text = node_text(node_item(node, i), diagnostics);
        if (text && *text)
            g_ptr_array_add(texts, (char *)text);
    }
}

bool node_flag(const Node *node, Diagnostics *diagnostics)
{
    static const Named flags[] = {{"true", 1}, {"false", 0}, {"yes", 1}, {"no", 0}, {NULL, 0}};
    return node_choice(node, flags, 0, diagnostics) != 0;
}

gint64 node_choice(const Node *node, const Named *table, gint64 absent, Diagnostics *diagnostics)
{
    const char *text = node_text(node, diagnostics);
    if (!text)
        return absent;
    const Named *found = named_find(table, text);
    if (!found && (g_str_has_prefix(text, "CL_") || g_str_has_prefix(text, "CLK_")))
        found = named_find(table, strchr(text, '_') + 1);
    if (found)
        return found->value;
    g_autofree char *names = named_join(table);
    diagnose(diagnostics, node->where, "'%.64s' is not one of: %s", text, names);
    return absent;
}
