#include "known/expected.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/yaml_tree.h"
#include "known/wildcard.h"

#include <errno.h>

Expected expected_begin(Arena *arena, Diagnostics *diagnostics)
{
    return (Expected){arena, diagnostics, arena_table(arena), arena_table(arena)};
}

const char *expected_directory(const char *root, Arena *arena)
{
    return arena_printf(arena, "%s/expected", root);
}

/* A file in any other shape, or with a mistake up there, is read whole. */
static Known *read_head(const char *path, Arena *arena, Diagnostics *diagnostics)
{
    g_auto(Diagnostics) ignored = {0};
    g_autofree char *text = file_read_text(path, LIMIT_YAML_BYTES, &ignored);
    char *rest = text ? strstr(text, "\nfailures:") : NULL;
    if (rest)
        *rest = '\0';
    const Node *root = rest ? yaml_tree_parse(text, path, arena, &ignored) : NULL;
    Known *head = root ? known_parse(root, arena, &ignored) : NULL;
    return ignored.count == 0 && head ? head : known_read(path, arena, diagnostics);
}

static GPtrArray *read_each(const char *root, Known *(*read)(const char *, Arena *, Diagnostics *),
                            Arena *arena, Diagnostics *diagnostics)
{
    const char *directory = expected_directory(root, arena);
    GPtrArray *files = arena_list(arena);
    g_autoptr(GPtrArray) names = directory_list(directory);
    if (!names && errno != ENOENT && errno != ENOTDIR)
        diagnose(diagnostics, POSITION_OF_FILE(directory), "%s", g_strerror(errno));
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = g_build_filename(directory, names->pdata[i], NULL);
        Known *known = path_is_yaml(names->pdata[i]) ? read(path, arena, diagnostics) : NULL;
        if (known)
            g_ptr_array_add(files, known);
    }
    return files;
}

void expected_check(const char *root, Diagnostics *diagnostics)
{
    g_autoptr(Arena) arena = arena_new();
    read_each(root, known_read, arena, diagnostics);
}

/* The characters that a file's patterns spell out, or -1 when one does not match. */
static int closeness(const Known *known, const json_t *device)
{
    const char *const pairs[][2] = {{known->platform, "platform"},
                                    {known->driver_version, "driver_version"},
                                    {known->device, "name"}};
    int spelt = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++) {
        g_autofree char *pattern = g_ascii_strdown(pairs[i][0] ? pairs[i][0] : "*", -1);
        g_autofree char *text = g_ascii_strdown(json_get_text(device, pairs[i][1]), -1);
        if (!wildcard_matches(pattern, text))
            return -1;
        for (const char *at = pattern; *at; at++)
            spelt += *at != '*';
    }
    return spelt;
}

static const Known *closest(const GPtrArray *files, const json_t *device, Diagnostics *diagnostics)
{
    const Known *best = NULL, *rival = NULL;
    int best_closeness = -1;
    for (guint i = 0; i < files->len; i++) {
        int current = closeness(files->pdata[i], device);
        if (current > best_closeness) {
            best = files->pdata[i];
            best_closeness = current;
            rival = NULL;
        } else if (best && current == best_closeness) {
            rival = files->pdata[i];
        }
    }
    if (rival)
        diagnose(diagnostics, POSITION_OF_FILE(rival->path), "matches %s as closely as %s does",
                 json_get_text(device, "id"), best->path);
    return best;
}

Known *expected_choose(Expected *expected, const char *root, const json_t *device)
{
    GPtrArray *heads = g_hash_table_lookup(expected->heads, root);
    if (!heads) {
        heads = read_each(root, read_head, expected->arena, expected->diagnostics);
        g_hash_table_insert(expected->heads, arena_printf(expected->arena, "%s", root), heads);
    }
    const Known *head = closest(heads, device, expected->diagnostics);
    if (head && !g_hash_table_contains(expected->whole, head->path))
        g_hash_table_insert(expected->whole, (char *)head->path,
                            known_read(head->path, expected->arena, expected->diagnostics));
    return head ? g_hash_table_lookup(expected->whole, head->path) : NULL;
}
