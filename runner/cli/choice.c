#include "cli/choice.h"

#include "base/files.h"
#include "cli/usage.h"
#include "suite/discover.h"

void choice_add_options(Choice *choice, GOptionContext *context)
{
    Selection *selection = &choice->selection;
    const GOptionEntry entries[] = {
        OPTION_LIST(
            "filter", &selection->filters,
            "Only cases whose name[variant] holds this, or matches it with * and ?; repeatable",
            "PATTERN"),
        OPTION_LIST("tag", &selection->tags, "Only cases with this tag; repeatable", "TAG"),
        OPTION_LIST("variant", &selection->variants, "Only the variant of this name; repeatable",
                    "NAME"),
        OPTION_TEXT("shard", &choice->shard, "Only the Kth of N balanced parts, K from 1", "K/N"),
        OPTION_FLAG("piglit", &choice->piglit,
                    "The paths are piglit's .cl and .program_test files, or hold them"),
        OPTION_OPERANDS(&choice->paths),
        OPTION_END,
    };
    usage_add(context, entries);
}

static bool parse_shard(const char *text, Selection *selection)
{
    g_auto(GStrv) parts = g_strsplit(text, "/", -1);
    guint64 shard, shards;
    if (g_strv_length(parts) != 2 ||
        !g_ascii_string_to_unsigned(parts[1], 10, 1, 100000, &shards, NULL) ||
        !g_ascii_string_to_unsigned(parts[0], 10, 1, shards, &shard, NULL))
        return false;
    selection->shard = shard;
    selection->shards = shards;
    return true;
}

static char *default_suite(void)
{
    if (g_getenv("CLCONFORM_SUITE"))
        return g_strdup(g_getenv("CLCONFORM_SUITE"));
    if (path_is_directory("cases"))
        return g_strdup("cases");
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *directory = g_path_get_dirname(program ? program : "/");
    g_autofree char *installed =
        g_canonicalize_filename(CLCONFORM_SUITE_FROM_BIN "/cases", directory);
    return path_is_directory(installed) ? g_steal_pointer(&installed) : NULL;
}

static bool discover(const Choice *choice, GPtrArray *catalog)
{
    if (choice->piglit && !choice->paths) {
        usage_error("--piglit needs a file or a directory of piglit's tests");
        return false;
    }
    g_autofree char *fallback = choice->paths ? NULL : default_suite();
    char *defaults[] = {fallback, NULL};
    if (!choice->paths && !fallback) {
        usage_error("there is no ./cases and no installed suite; name a directory of cases");
        return false;
    }
    for (char **path = choice->paths ? choice->paths : defaults; *path; path++) {
        g_autoptr(GError) error = NULL;
        guint before = catalog->len;
        if (!(choice->piglit ? discover_piglit_files : discover_cases)(catalog, *path, &error))
            usage_error("%s", error->message);
        else if (catalog->len == before)
            usage_error("there is no case under %s", *path);
        if (catalog->len == before)
            return false;
    }
    return true;
}

GPtrArray *choice_load_unsharded(Choice *choice, PlanDepth depth)
{
    if (choice->shard && !parse_shard(choice->shard, &choice->selection)) {
        usage_error("--shard takes K/N, with K from 1 to N");
        return NULL;
    }
    g_autoptr(GPtrArray) catalog = catalog_new();
    if (!discover(choice, catalog))
        return NULL;
    catalog_settle(catalog);
    selection_apply(&choice->selection, catalog, depth);
    if (catalog->len == 0) {
        usage_error("no case matches the selection");
        return NULL;
    }
    return g_steal_pointer(&catalog);
}

GPtrArray *choice_load(Choice *choice, PlanDepth depth)
{
    GPtrArray *catalog = choice_load_unsharded(choice, depth);
    if (catalog)
        selection_keep_shard(&choice->selection, catalog);
    return catalog;
}

void choice_clear(Choice *choice)
{
    g_strfreev(choice->paths);
    g_free(choice->shard);
    g_strfreev(choice->selection.filters);
    g_strfreev(choice->selection.tags);
    g_strfreev(choice->selection.variants);
}
