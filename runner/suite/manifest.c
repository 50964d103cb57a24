#include "suite/manifest.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/yaml_tree.h"
#include "suite/layout.h"
#include "suite/manifest_reader.h"
#include "suite/variants.h"

#include <errno.h>

typedef struct {
    const Node *root;
    const Variants *variants;
    const char *fixtures;
} Manifest;

GPtrArray *manifest_kernel_files(const char *directory)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) names = directory_list(directory);
    for (guint i = 0; names && i < names->len; i++) {
        const char *name = names->pdata[i];
        if (*name != '.' && path_has_extension(name, ".cl"))
            g_ptr_array_add(files, g_strdup(name));
    }
    return files;
}

static void read_environment(Reader *reader, const Node *node)
{
    const Node *map = node_map(node, NULL, reader->diagnostics);
    for (guint i = 0; map && i < map->count; i++) {
        const Node *name = map->keys[i];
        const char *value = node_text(map->items[i], reader->diagnostics);
        if (!*name->text || strchr(name->text, '='))
            diagnose(reader->diagnostics, name->where, "write a setting as NAME: value");
        else if (value)
            g_ptr_array_add(reader->plan->environment,
                            arena_printf(reader->arena, "%s=%s", name->text, value));
    }
}

static void read_timeout(Reader *reader, const Node *node)
{
    double seconds = read_real(reader, node, DEFAULT_TIMEOUT_SECONDS);
    if (node && (seconds <= 0 || seconds > LIMIT_TIMEOUT_SECONDS))
        diagnose(reader->diagnostics, node->where, "a timeout is above 0 and at most %d seconds",
                 LIMIT_TIMEOUT_SECONDS);
    reader->plan->timeout = seconds;
}

static void read_printf_golden(Reader *reader)
{
    Plan *plan = reader->plan;
    if (plan_count_steps(plan, STEP_LAUNCH) == 0)
        return;
    const char *path = find_golden(reader, "stdout", KEY_LIST("txt"));
    plan->printed_path = path ? path : default_golden_path(reader, "stdout");
    if (reader->depth == PLAN_FULL)
        plan->printed = path ? arena_take(reader->arena, file_read_text(path, LIMIT_CAPTURE_BYTES,
                                                                        reader->diagnostics))
                             : "";
}

static Plan *manifest_plan(const Case *opened, guint variant, PlanDepth depth, Arena *arena,
                           Diagnostics *diagnostics)
{
    const Manifest *manifest = opened->content;
    GPtrArray *requirements = arena_list(arena);
    const Node *root = variants_apply(manifest->variants, variant, manifest->root, requirements,
                                      arena, diagnostics);
    Reader reader = {
        .arena = arena,
        .diagnostics = diagnostics,
        .depth = depth,
        .plan = plan_new(arena, opened->location->path),
        .goldens = node_text(node_get(root, "goldens"), diagnostics),
        .structs = arena_table(arena),
        .buffers = arena_table(arena),
        .copied = arena_table(arena),
        .programs = arena_table(arena),
        .compiled = arena_list(arena),
        .variant_count = variants_count(manifest->variants),
    };
    reader.plan->fixtures = manifest->fixtures;
    read_timeout(&reader, node_get(root, "timeout"));
    read_environment(&reader, node_get(root, "env"));
    read_requires(&reader, node_get(root, "requires"));
    for (guint i = 0; i < requirements->len; i++)
        read_requires(&reader, requirements->pdata[i]);
    read_structs(&reader, node_get(root, "structs"));
    read_shared_buffers(&reader, node_get(root, "buffers"));
    read_steps(&reader, root);
    finish_shared_buffers(&reader, node_get(root, "buffers"));
    read_printf_golden(&reader);
    return reader.plan;
}

static void report_unused(const char *directory, guint depth, GHashTable *used,
                          Diagnostics *diagnostics)
{
    g_autoptr(GPtrArray) names = directory_list(directory);
    if (!names && (errno != ENOENT || g_file_test(directory, G_FILE_TEST_IS_SYMLINK)))
        diagnose(diagnostics, POSITION_OF_FILE(directory), "cannot look for goldens here: %s",
                 g_strerror(errno));
    for (guint i = 0; names && i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autofree char *path = g_build_filename(directory, name, NULL);
        /* What editors and file managers leave behind is no golden. */
        if (g_hash_table_contains(used, path) || *name == '.' || g_str_has_suffix(name, "~"))
            continue;
        if (!path_is_directory(path) && !path_is_file(path))
            diagnose(diagnostics, POSITION_OF_FILE(path), "not a regular file, or a link to none");
        else if (path_is_file(path) || depth == LIMIT_NESTING)
            diagnose(diagnostics, (Position){path, 1, 1},
                     "nothing uses this golden; name it after an argument that has no 'expect', "
                     "or remove it");
        else if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            report_unused(path, depth + 1, used, diagnostics);
    }
}

/* Unseen, its goldens would leave a buffer with initial data to be checked as unchanged. */
static void report_misspelt_expected(const char *directory, Diagnostics *diagnostics)
{
    for (const char *const *name = KEY_LIST("Expected", "EXPECTED"); *name; name++) {
        g_autofree char *path = g_build_filename(directory, *name, NULL);
        if (path_is_directory(path))
            diagnose(diagnostics, POSITION_OF_FILE(path), "goldens go in expected/, in lower case");
    }
}

static void manifest_check_files(const Case *opened, GHashTable *files, Diagnostics *diagnostics)
{
    g_autofree char *expected = g_build_filename(opened->location->path, "expected", NULL);
    if (path_is_taken(expected))
        report_unused(expected, 0, files, diagnostics);
    else
        report_misspelt_expected(opened->location->path, diagnostics);
}

static const Node *read_root(const char *directory, Arena *arena, Diagnostics *diagnostics)
{
    g_autofree char *path = g_build_filename(directory, MANIFEST_NAME, NULL);

    return node_map(path_is_taken(path) ? yaml_tree_read(path, arena, diagnostics)
                                        : yaml_tree_parse("", directory, arena, diagnostics),
                    CASE_KEYS, diagnostics);
}

static void read_tags(const Node *node, GPtrArray *tags, Diagnostics *diagnostics)
{
    node_add_texts(node, tags, diagnostics);
    for (guint i = 0; i < tags->len; i++)
        if (strpbrk(tags->pdata[i], node->kind == NODE_LIST ? "," : ", "))
            diagnose(diagnostics, node->where, "write several tags as a list: [a, b]");
}

bool manifest_open(Case *opened, Diagnostics *diagnostics)
{
    Arena *arena = opened->arena;
    const CaseLocation *location = opened->location;
    Manifest *manifest = arena_alloc(arena, Manifest, 1);
    manifest->root = read_root(location->path, arena, diagnostics);
    if (!manifest->root)
        return false;
    opened->about = node_text(node_get(manifest->root, "about"), diagnostics);
    node_text(node_get(manifest->root, "reference"), diagnostics);
    read_tags(node_get(manifest->root, "tags"), opened->tags, diagnostics);
    manifest->variants = variants_read(manifest->root, arena, diagnostics);
    if (!manifest->variants)
        return false;
    for (guint i = 0; i < variants_count(manifest->variants); i++)
        g_ptr_array_add(opened->variants, (char *)variants_name(manifest->variants, i, arena));

    manifest->fixtures = layout_fixtures(location->root, arena);
    opened->content = manifest;
    opened->plan = manifest_plan;
    opened->check_files = manifest_check_files;
    return true;
}
