#include "suite/selection.h"

bool pattern_matches(const char *pattern, const char *text)
{
    return strpbrk(pattern, "*?") ? g_pattern_match_simple(pattern, text)
                                  : strstr(text, pattern) != NULL;
}

/* A broken case's variants are unknown, so only the part of "name[variant]" before [ counts. */
static bool names_broken_case(const char *filter, const Entry *entry)
{
    g_autofree char *name = g_strndup(filter, strcspn(filter, "["));
    return entry->error && pattern_matches(name, entry->name);
}

static bool is_selected(const Selection *selection, const Entry *entry, const Variant *variant)
{
    const char *name = variant->name ? variant->name : "";
    if (selection->variants && !entry->error &&
        !g_strv_contains((const char *const *)selection->variants, name))
        return false;
    g_autofree char *full = g_strdup_printf("%s[%s]", entry->name, name);
    for (char **filter = selection->filters; filter && *filter; filter++)
        if (pattern_matches(*filter, entry->name) || pattern_matches(*filter, full) ||
            names_broken_case(*filter, entry))
            return true;
    return !selection->filters;
}

static bool has_tag(const Selection *selection, const Entry *entry)
{
    for (char **tag = selection->tags; tag && *tag; tag++)
        if (text_list_contains(entry->tags, *tag))
            return true;
    /* A broken case whose tags are unknown may be one of those asked for. */
    return !selection->tags || (entry->error && entry->tags->len == 0);
}

static bool keep_selected_variants(const Selection *selection, Entry *entry)
{
    for (guint i = entry->variants->len; i-- > 0;)
        if (!is_selected(selection, entry, entry_variant(entry, i)))
            g_array_remove_index(entry->variants, i);
    return entry->variants->len > 0 && has_tag(selection, entry);
}

static void keep_marked(GPtrArray *catalog, const bool *keep)
{
    guint kept = 0;
    for (guint i = 0; i < catalog->len; i++) {
        if (keep[i]) {
            void *entry = catalog->pdata[i];
            catalog->pdata[i] = catalog->pdata[kept];
            catalog->pdata[kept++] = entry;
        }
    }
    g_ptr_array_set_size(catalog, (gint)kept);
}

/* Builds are what take the time. */
static guint weight(const GPtrArray *catalog, guint index)
{
    const Entry *entry = catalog->pdata[index];
    return entry->shares_build ? 1 : entry->variants->len;
}

static int heaviest_first(const void *a, const void *b, void *catalog)
{
    guint x = *(const guint *)a, y = *(const guint *)b;
    int by_weight = (int)weight(catalog, y) - (int)weight(catalog, x);
    return by_weight ? by_weight : (int)x - (int)y;
}

/* Deals whole cases, heaviest first, each to the shard that has least. Neighbours, which tend to
 * cost the same, land on different shards. */
void selection_keep_shard(const Selection *selection, GPtrArray *catalog)
{
    if (selection->shards == 0 || catalog->len == 0)
        return;
    g_autofree guint *order = g_new(guint, catalog->len);
    g_autofree bool *keep = g_new0(bool, catalog->len);
    guint shards = MIN(selection->shards, catalog->len);
    g_autofree guint64 *loads = g_new0(guint64, shards);
    for (guint i = 0; i < catalog->len; i++)
        order[i] = i;
    qsort_r(order, catalog->len, sizeof *order, heaviest_first, catalog);
    for (guint i = 0; i < catalog->len; i++) {
        guint lightest = 0;
        for (guint shard = 1; shard < shards; shard++)
            if (loads[shard] < loads[lightest])
                lightest = shard;
        loads[lightest] += weight(catalog, order[i]);
        keep[order[i]] = lightest + 1 == selection->shard;
    }
    keep_marked(catalog, keep);
}

void selection_apply(const Selection *selection, GPtrArray *catalog, PlanDepth depth)
{
    g_autofree bool *keep = g_new0(bool, catalog->len);
    for (guint i = 0; i < catalog->len; i++) {
        entry_read(catalog->pdata[i], depth);
        keep[i] = keep_selected_variants(selection, catalog->pdata[i]);
    }
    keep_marked(catalog, keep);
}
