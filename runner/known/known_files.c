#include "known/known_files.h"

#include "base/files.h"
#include "known/wildcard.h"
#include "suite/layout.h"

KnownFiles known_files_begin(const char *named, Arena *arena, Diagnostics *diagnostics)
{
    return (KnownFiles){arena,
                        named,
                        expected_begin(arena, diagnostics),
                        arena_table(arena),
                        arena_list(arena),
                        diagnostics};
}

const char *known_files_root(const KnownFiles *files, const Result *result)
{
    const char *name = result->path ? layout_case_name(result->path) : NULL;
    if (!name)
        return NULL;
    if (g_file_test(result->path, G_FILE_TEST_EXISTS))
        return arena_take(files->arena, layout_root(result->path));
    g_autofree char *here = g_build_filename("cases", name, NULL);
    return g_file_test(here, G_FILE_TEST_EXISTS) ? arena_take(files->arena, g_get_current_dir())
                                                 : NULL;
}

/* "22.3.6" gives "22.3.*", so that one file serves every build of a release. */
static char *version_pattern(const char *version)
{
    g_autoptr(GRegex) release = g_regex_new("^\\D*\\d+\\.\\d+\\D", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(release, version, 0, &match))
        return wildcard_escape(version);
    g_autofree char *start = g_match_info_fetch(match, 0);
    g_autofree char *escaped = wildcard_escape(start);
    return g_strconcat(escaped, "*", NULL);
}

/* A processor's name changes with the host, and its failures seldom do; a GPU's name counts. */
static Known *describe_match(const char *path, const json_t *device, Arena *arena)
{
    const char *platform = json_get_text(device, "platform"), *name = json_get_text(device, "name");
    const char *version = json_get_text(device, "driver_version");
    const char *type = json_get_text(device, "type");
    Known *known = known_new(path, arena);
    known->platform = *platform ? arena_take(arena, wildcard_escape(platform)) : "*";
    known->driver_version = *version ? arena_take(arena, version_pattern(version)) : NULL;
    if (*name && !g_str_equal(type, "cpu") && !g_str_equal(type, "simulator"))
        known->device = arena_take(arena, wildcard_escape(name));
    return known;
}

static bool is_taken(const KnownFiles *files, const char *path)
{
    for (guint i = 0; i < files->made->len; i++)
        if (g_str_equal(((const Known *)files->made->pdata[i])->path, path))
            return true;
    return path_is_taken(path);
}

static Known *make(KnownFiles *files, const char *directory, const json_t *device)
{
    const char *id = json_get_text(device, "id");
    const char *stem = arena_printf(files->arena, "%s/%.*s", directory, (int)strcspn(id, "/"), id);
    const char *path = arena_printf(files->arena, "%s.yaml", stem);
    for (guint number = 2; is_taken(files, path); number++)
        path = arena_printf(files->arena, "%s-%u.yaml", stem, number);
    Known *known = describe_match(path, device, files->arena);
    for (guint i = 0; i < files->made->len; i++) {
        Known *twin = files->made->pdata[i];
        if (g_str_has_prefix(twin->path, stem) && g_str_equal(twin->platform, known->platform) &&
            g_strcmp0(twin->driver_version, known->driver_version) == 0 &&
            g_strcmp0(twin->device, known->device) == 0)
            return twin;
    }
    g_ptr_array_add(files->made, known);
    return known;
}

static Known *choose(KnownFiles *files, const char *root, const json_t *device)
{
    guint errors_before = files->diagnostics->count;
    Known *known = expected_choose(&files->expected, root, device);
    if (files->diagnostics->count != errors_before)
        return NULL;
    return known ? known : make(files, expected_directory(root, files->arena), device);
}

static Known *open_named(const KnownFiles *files, const json_t *device)
{
    return g_file_test(files->named, G_FILE_TEST_EXISTS)
               ? known_read(files->named, files->arena, files->diagnostics)
               : describe_match(files->named, device, files->arena);
}

Known *known_files_find(KnownFiles *files, const char *root, const json_t *device)
{
    g_autofree char *key =
        files->named ? g_strdup("") : g_strconcat(root, " ", json_get_text(device, "id"), NULL);
    Known *known = g_hash_table_lookup(files->chosen, key);
    if (!known) {
        known = files->named ? open_named(files, device) : choose(files, root, device);
        g_hash_table_insert(files->chosen, arena_take(files->arena, g_steal_pointer(&key)), known);
    }
    return known;
}
