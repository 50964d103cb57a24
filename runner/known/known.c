#include "known/known.h"

#include "base/yaml_tree.h"
#include "known/wildcard.h"

static const char *required_text(const Node *map, const char *key, Diagnostics *diagnostics)
{
    const Node *node = node_require(map, key, diagnostics);
    const char *text = node_text(node, diagnostics);
    if (text && !*text)
        diagnose(diagnostics, node->where, "'%s' must not be empty", key);
    return text;
}

static const char *optional_text(const Node *map, const char *key, Diagnostics *diagnostics)
{
    return node_get(map, key) ? required_text(map, key, diagnostics) : NULL;
}

GPtrArray *known_entries_of(Known *known, const char *name, Arena *arena)
{
    GPtrArray *of_case = g_hash_table_lookup(known->failures, name);
    if (!of_case)
        g_hash_table_insert(known->failures, (char *)name, of_case = arena_list(arena));
    return of_case;
}

static void parse_outcome(KnownFailure *failure, const Node *map, Diagnostics *diagnostics)
{
    static const char *const of_faults[] = {"checks", "varies", NULL};
    static const Named statuses[] = {{"fail", STATUS_FAIL},
                                     {"crash", STATUS_CRASH},
                                     {"timeout", STATUS_TIMEOUT},
                                     {"pass", STATUS_PASS},
                                     {NULL, 0}};
    failure->status =
        node_choice(node_require(map, "status", diagnostics), statuses, STATUS_FAIL, diagnostics);
    if (failure->status == STATUS_PASS) {
        node_forbid(map, of_faults, "'status: pass'", diagnostics);
        failure->reason = optional_text(map, "reason", diagnostics);
        return;
    }
    node_add_texts(node_require(map, "checks", diagnostics), failure->checks, diagnostics);
    failure->reason = required_text(map, "reason", diagnostics);
    failure->varies = optional_text(map, "varies", diagnostics);
}

static void parse_failure(Known *known, const Node *node, GHashTable *seen, Arena *arena,
                          Diagnostics *diagnostics)
{
    static const char *const keys[] = {"case",   "variant", "status", "checks",
                                       "reason", "varies",  NULL};
    const Node *map = node_map(node, keys, diagnostics);
    KnownFailure *failure = arena_alloc(arena, KnownFailure, 1);
    *failure = (KnownFailure){.checks = arena_list(arena), .node = node};
    failure->name = required_text(map, "case", diagnostics);
    failure->variant = optional_text(map, "variant", diagnostics);
    if (failure->variant)
        failure->literal = arena_take(arena, wildcard_literal(failure->variant));
    parse_outcome(failure, map, diagnostics);
    if (!failure->name)
        return;
    const char *variant = failure->variant ? failure->variant : "";
    if (!g_hash_table_add(
            seen, arena_printf(arena, "%s\n%d%s", failure->name, !failure->variant, variant)))
        diagnose(diagnostics, node->where, "this case and variant have an entry already");
    g_ptr_array_add(known_entries_of(known, failure->name, arena), failure);
    g_ptr_array_add(known->entries, failure);
}

static void parse_ran(Known *known, const Node *node, Arena *arena, Diagnostics *diagnostics)
{
    static const char *const keys[] = {"except", NULL};
    const Node *map = node_map(node, NULL, diagnostics);
    for (guint i = 0; map && i < map->count; i++) {
        const Node *value = map->items[i];
        KnownRan *ran = arena_alloc(arena, KnownRan, 1);
        *ran = (KnownRan){map->keys[i]->text, !node_is(value, NODE_LIST), arena_list(arena),
                          map->keys[i]->where.line};
        if (node_is(value, NODE_MAP))
            node_add_texts(node_require(node_map(value, keys, diagnostics), "except", diagnostics),
                           ran->variants, diagnostics);
        else if (node_is(value, NODE_LIST) && value->count > 0)
            node_add_texts(value, ran->variants, diagnostics);
        else if (!node_is_word(value, "all"))
            diagnose(diagnostics, value->where,
                     "expected 'all', a list of variants, or {except: [...]}");
        g_hash_table_insert(known->ran, (char *)ran->name, ran);
    }
}

Known *known_new(const char *path, Arena *arena)
{
    Known *known = arena_alloc(arena, Known, 1);
    *known = (Known){.path = arena_printf(arena, "%s", path),
                     .entries = arena_list(arena),
                     .failures = arena_table(arena),
                     .ran = arena_table(arena)};
    return known;
}

Known *known_parse(const Node *root, Arena *arena, Diagnostics *diagnostics)
{
    static const char *const keys[] = {"format", "match", "failures", "ran", NULL};
    static const char *const match_keys[] = {"platform", "driver_version", "device", NULL};
    guint errors_before = diagnostics->count;
    const Node *format = node_get(root, "format");
    if (format && !node_is_word(format, G_STRINGIFY(KNOWN_FORMAT))) {
        diagnose(diagnostics, format->where, "this clconform reads format %d only", KNOWN_FORMAT);
        return NULL;
    }
    const Node *map = node_map(root, keys, diagnostics);
    const Node *match = node_map(node_require(map, "match", diagnostics), match_keys, diagnostics);
    Known *known = known_new(root->where.file, arena);
    known->root = root;
    known->platform = required_text(match, "platform", diagnostics);
    known->driver_version = optional_text(match, "driver_version", diagnostics);
    known->device = optional_text(match, "device", diagnostics);
    const Node *failures = node_get(map, "failures");
    GHashTable *seen = arena_table(arena);
    for (guint i = 0; !node_is_word(failures, "") && i < node_item_count(failures); i++)
        parse_failure(known, node_item(failures, i), seen, arena, diagnostics);
    parse_ran(known, node_get(map, "ran"), arena, diagnostics);
    return diagnostics->count == errors_before ? known : NULL;
}

Known *known_read(const char *path, Arena *arena, Diagnostics *diagnostics)
{
    guint errors_before = diagnostics->count;
    const Node *root = yaml_tree_read(path, arena, diagnostics);
    Known *known = root ? known_parse(root, arena, diagnostics) : NULL;
    return diagnostics->count == errors_before ? known : NULL;
}

static bool has_vanished(const char *name, const char *root)
{
    g_autofree char *path = g_strconcat(root ? root : ".", "/cases/", name, NULL);
    return !g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(name, G_FILE_TEST_EXISTS);
}

GPtrArray *known_vanished_cases(const Known *known, const char *root)
{
    GPtrArray *vanished = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GList) names =
        g_list_concat(g_hash_table_get_keys(known->failures), g_hash_table_get_keys(known->ran));
    for (const GList *name = names; name; name = name->next)
        if (g_hash_table_add(seen, name->data) && has_vanished(name->data, root))
            g_ptr_array_add(vanished, name->data);
    g_ptr_array_sort(vanished, text_compare_indirect);
    return vanished;
}
