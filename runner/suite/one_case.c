#include "suite/one_case.h"

#include "suite/discover.h"
#include "suite/manifest.h"

/* One .cl file is a case as soon as `record` has written its printf golden. */
static bool awaits_first_golden(const Entry *entry)
{
    g_autoptr(GPtrArray) kernels = manifest_kernel_files(entry->location.path);
    return entry->error && kernels->len == 1 && strstr(entry->error, "belongs to no case");
}

/* Cases nested in the one that was named are not meant. */
static void drop_nested(GPtrArray *catalog, const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    catalog_settle(catalog);
    if (catalog->len > 1 && g_str_equal(((Entry *)catalog->pdata[0])->location.path, absolute))
        g_ptr_array_set_size(catalog, 1);
}

char *one_case_variant_names(const Entry *entry)
{
    GString *names = g_string_new(NULL);
    for (guint i = 0; i < entry->variants->len; i++) {
        const char *name = entry_variant(entry, i)->name;
        g_string_append_printf(names, "\n  %s", name ? name : "none");
    }
    return g_string_free(names, FALSE);
}

static bool has_variant(const Entry *entry, const char *name)
{
    for (guint i = 0; i < entry->variants->len; i++)
        if (g_strcmp0(entry_variant(entry, i)->name, name) == 0)
            return true;
    return false;
}

static char *keep_variants(Entry *entry, char **wanted)
{
    g_autofree char *names = one_case_variant_names(entry);
    for (char **name = wanted; *name; name++)
        if (!has_variant(entry, *name))
            return g_strdup_printf("%s has no variant '%s'; its variants are:%s", entry->name,
                                   *name, names);
    for (guint i = entry->variants->len; i-- > 0;)
        if (!g_strv_contains((const char **)wanted, entry_variant(entry, i)->name))
            g_array_remove_index(entry->variants, i);
    return NULL;
}

static char *narrow(GPtrArray *catalog, const char *path, char **variants, PlanDepth depth)
{
    g_autoptr(GError) error = NULL;
    if (!discover_cases(catalog, path, &error))
        return g_strdup(error->message);
    drop_nested(catalog, path);
    if (catalog->len != 1)
        return g_strdup_printf("%s holds %u cases; name the directory of one", path, catalog->len);
    Entry *entry = catalog->pdata[0];

    if (depth == PLAN_RECORD && awaits_first_golden(entry))
        g_clear_pointer(&entry->error, g_free);
    entry_read(entry, depth);
    if (entry->error)
        return g_strdup(entry->error);
    return variants ? keep_variants(entry, variants) : NULL;
}

GPtrArray *one_case_load(const char *path, char **variants, PlanDepth depth, char **problem)
{
    g_autoptr(GPtrArray) catalog = catalog_new();
    *problem = narrow(catalog, path, variants, depth);
    return *problem ? NULL : g_steal_pointer(&catalog);
}
