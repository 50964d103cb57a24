#include "suite/catalog.h"

#include "base/files.h"
#include "suite/layout.h"

static void variant_clear(void *data)
{
    Variant *variant = data;
    g_free(variant->name);
    g_strfreev(variant->environment);
}

static void entry_free(void *data)
{
    Entry *entry = data;
    case_location_clear(&entry->location);
    g_free(entry->name);
    g_ptr_array_unref(entry->tags);
    g_array_unref(entry->variants);
    g_strfreev(entry->files);
    g_free(entry->error);
    g_free(entry);
}

GPtrArray *catalog_new(void)
{
    return g_ptr_array_new_with_free_func(entry_free);
}

Entry *catalog_add(GPtrArray *catalog, CaseKind kind, const char *path)
{
    const char *name = kind == CASE_DIRECTORY ? layout_case_name(path) : NULL;
    Entry *entry = g_new0(Entry, 1);
    entry->location = (CaseLocation){kind, g_strdup(path), layout_root(path)};
    entry->name = name ? g_strdup(name) : paths_shortened(path);
    if (g_str_equal(entry->name, ".")) { /* a name ends with the directory's own */
        g_free(entry->name);
        entry->name = g_path_get_basename(path);
    }
    entry->tags = g_ptr_array_new_with_free_func(g_free);
    entry->variants = g_array_new(FALSE, TRUE, sizeof(Variant));
    g_array_set_clear_func(entry->variants, variant_clear);
    g_ptr_array_add(catalog, entry);
    return entry;
}

static int entry_order(const void *a, const void *b)
{
    const Entry *x = *(Entry *const *)a, *y = *(Entry *const *)b;
    int by_name = strcmp(x->name, y->name);
    return by_name ? by_name : strcmp(x->location.path, y->location.path);
}

void catalog_settle(GPtrArray *catalog)
{
    g_ptr_array_sort(catalog, entry_order);
    for (guint i = catalog->len; i-- > 1;) {
        Entry *entry = catalog->pdata[i];
        const Entry *before = catalog->pdata[i - 1];
        if (g_str_equal(entry->location.path, before->location.path)) {
            g_ptr_array_remove_index_fast(catalog, i);
        } else if (g_str_equal(entry->name, before->name)) {
            g_free(entry->name);
            entry->name = g_strdup(entry->location.path);
        }
    }
    g_ptr_array_sort(catalog, entry_order);
}

static void read_variant(const Case *opened, Variant *variant, PlanDepth depth, GHashTable *files,
                         Diagnostics *diagnostics)
{
    g_autoptr(Arena) arena = arena_new();
    variant->name = g_strdup(opened->variants->pdata[variant->index]);
    const Plan *plan = case_plan(opened, variant->index, depth, arena, diagnostics);
    if (!plan)
        return;
    variant->timeout = plan->timeout;
    variant->cost = plan_cost(plan);
    if (plan->environment->len) {
        g_ptr_array_add(plan->environment, NULL);
        variant->environment = g_strdupv((char **)plan->environment->pdata);
    }
    for (guint i = 0; i < plan->files->len; i++)
        g_hash_table_add(files, g_strdup(plan->files->pdata[i]));
}

static void read_case(Entry *entry, PlanDepth depth, Diagnostics *diagnostics)
{
    g_autoptr(Arena) arena = arena_new();
    const Case *opened = case_open(&entry->location, arena, diagnostics);
    if (!opened)
        return;
    entry->shares_build = opened->shares_build;
    for (guint i = 0; i < opened->tags->len; i++)
        g_ptr_array_add(entry->tags, g_strdup(opened->tags->pdata[i]));
    g_autoptr(GHashTable) files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < opened->variants->len; i++) {
        Variant variant = {.index = i};
        guint errors = diagnostics->count, distinct = diagnostics_distinct(diagnostics);
        read_variant(opened, &variant, depth, files, diagnostics);
        g_array_append_val(entry->variants, variant);
        /* The mistake is common to the variants, and thousands may be left to repeat it. */
        if (diagnostics->count > errors && diagnostics_distinct(diagnostics) == distinct)
            break;
    }
    if (opened->check_files && diagnostics->count == 0 && depth != PLAN_RECORD)
        opened->check_files(opened, files, diagnostics);
    entry->files = (char **)g_hash_table_get_keys_as_array(files, NULL);
    g_hash_table_steal_all(files);
}

void entry_read(Entry *entry, PlanDepth depth)
{
    g_auto(Diagnostics) diagnostics = {0};
    if (!entry->error)
        read_case(entry, depth, &diagnostics);
    if (diagnostics.count)
        entry->error = diagnostics_join(&diagnostics);
    if (entry->error) { /* a broken case is one result */
        g_array_set_size(entry->variants, 0);
        g_array_set_size(entry->variants, 1);
    }
}
