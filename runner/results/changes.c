#include "results/changes.h"

#include "results/pairing.h"

static bool has_outcome(const GPtrArray *outcomes, const Result *wanted)
{
    for (guint i = 0; i < outcomes->len; i++)
        if (results_agree(outcomes->pdata[i], wanted))
            return true;
    return false;
}

static bool is_nothing_worse(const Result *old, const Result *new)
{
    g_autoptr(GPtrArray) before = result_outcomes(old);
    g_autoptr(GPtrArray) now = result_outcomes(new);
    for (guint i = 0; i < now->len; i++) {
        const Result *outcome = now->pdata[i];
        if (outcome->status != STATUS_PASS && !has_outcome(before, outcome))
            return false;
    }
    return true;
}

static bool is_broken(const Result *result)
{
    return result && result->status == STATUS_ERROR;
}

/* Either result may be NULL. */
static ChangeKind change_kind(const Result *old, const Result *new)
{
    if (is_broken(old) || is_broken(new))
        return CHANGE_BROKEN;
    if (!old || !new)
        return old ? CHANGE_MISSING : CHANGE_NEW;
    if (!old->flaky && !new->flaky && results_agree(old, new))
        return CHANGE_NONE;
    if (json_get_flag(new->details, "varies") && !new->unexpected)
        return CHANGE_VARYING;
    if (!is_nothing_worse(old, new))
        return CHANGE_REGRESSION;
    if (old->flaky || new->flaky)
        return CHANGE_VARYING;
    return old->status == STATUS_SKIP ? CHANGE_NEW : CHANGE_FIX;
}

static void add_change(Changes *changes, const Result *old, const Result *new)
{
    Change change = {old, new, new ? new : old};
    g_array_append_val(changes->of_kind[change_kind(old, new)], change);
    changes->compared += old && new && (old->status != STATUS_SKIP || new->status != STATUS_SKIP);
}

Changes changes_find(const Run *old, const Run *new, GHashTable *pairs)
{
    Changes changes = {0};
    for (gsize kind = 0; kind < CHANGE_KIND_COUNT; kind++)
        changes.of_kind[kind] = g_array_new(FALSE, FALSE, sizeof(Change));
    g_autoptr(GHashTable) before = run_index(old);
    g_autoptr(GHashTable) matched = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < new->results->len; i++) {
        const Result *result = new->results->pdata[i];
        const char *device = g_hash_table_lookup(pairs, result->device);
        if (!device)
            continue;
        g_autofree char *key = result_key(result->name, result->variant, device);
        Result *earlier = g_hash_table_lookup(before, key);
        g_hash_table_add(matched, earlier);
        add_change(&changes, earlier, result);
    }
    for (guint i = 0; i < old->results->len; i++) {
        const Result *result = old->results->pdata[i];
        if (!g_hash_table_contains(matched, result) && pairing_has_old(pairs, result->device))
            add_change(&changes, result, NULL);
    }
    return changes;
}

void changes_clear(Changes *changes)
{
    for (gsize kind = 0; kind < CHANGE_KIND_COUNT; kind++)
        g_clear_pointer(&changes->of_kind[kind], g_array_unref);
}
