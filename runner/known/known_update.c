#include "known/known_update.h"

#include "known/judge.h"
#include "known/wildcard.h"
#include "results/reason.h"

static void record_change(KnownUpdate *update, const char *verb, const KnownFailure *failure,
                          const char *before)
{
    const char *variant = failure->literal ? failure->literal : failure->variant;
    g_autofree char *title =
        result_title(&(Result){.name = (char *)failure->name, .variant = (char *)variant});
    g_autofree char *now = known_describe(failure);
    g_ptr_array_add(update->changes, arena_printf(update->arena, "%-7s  %s: %s%s%s%s", verb, title,
                                                  before ? before : "", before ? " -> " : "", now,
                                                  failure->varies ? ", varying" : ""));
}

static void remove_entry(KnownUpdate *update, KnownFailure *failure)
{
    failure->removed = true;
    g_ptr_array_remove(known_entries_of(update->known, failure->name, update->arena), failure);
    record_change(update, "removed", failure, NULL);
}

/* Checks that someone wrote more loosely stay, as long as they still fail. */
static void set_exact_outcome(KnownFailure *failure, const Result *result)
{
    failure->status = result->status;
    for (guint i = failure->checks->len; i-- > 0;)
        if (!known_check_failed(failure->checks->pdata[i], result->checks))
            g_ptr_array_remove_index(failure->checks, i);
    for (guint i = 0; i < result->checks->len; i++)
        if (!known_check_is_listed(failure->checks, result->checks->pdata[i]))
            g_ptr_array_add(failure->checks, result->checks->pdata[i]);
}

/* Which elements a race spoils differs each time, so only the check's subject is listed. */
static void allow_check(KnownFailure *failure, const char *check, Arena *arena)
{
    if (known_check_is_listed(failure->checks, check))
        return;
    char *subject = arena_take(arena, g_strndup(check, strcspn(check, "[")));
    for (guint i = failure->checks->len; i-- > 0;)
        if (known_check_covers(subject, failure->checks->pdata[i]))
            g_ptr_array_remove_index(failure->checks, i);
    g_ptr_array_add(failure->checks, subject);
}

static void allow_outcomes(KnownFailure *failure, const Result *result, Arena *arena)
{
    g_autoptr(GPtrArray) outcomes = result_outcomes(result);
    for (guint i = 0; i < outcomes->len; i++) {
        const Result *outcome = outcomes->pdata[i];
        if (failure->status == STATUS_PASS && status_is_fault(outcome->status))
            failure->status = outcome->status;
        for (guint c = 0; c < outcome->checks->len; c++)
            allow_check(failure, outcome->checks->pdata[c], arena);
    }
    if (!failure->varies)
        failure->varies = "flaky; its attempts in one run had different outcomes";
}

static void set_outcome(KnownFailure *failure, const Result *result, Arena *arena)
{
    if (result->flaky || failure->varies)
        allow_outcomes(failure, result, arena);
    else
        set_exact_outcome(failure, result);
    if (!failure->reason && failure->status != STATUS_PASS)
        failure->reason = arena_take(arena, reason_from_result(result));
}

static void revise_entry(KnownUpdate *update, KnownFailure *failure, const Result *result)
{
    g_autofree char *before = known_describe(failure);
    set_outcome(failure, result, update->arena);
    record_change(update, "changed", failure, before);
}

/* After the last entry that sorts before it, so that a sorted file stays sorted. */
static guint place_for(const GPtrArray *entries, const KnownFailure *failure)
{
    guint place = entries->len;
    for (; place > 0; place--) {
        const KnownFailure *other = entries->pdata[place - 1];
        int order = strcmp(other->name, failure->name);
        if ((order ? order : g_strcmp0(other->variant, failure->variant)) <= 0)
            break;
    }
    return place;
}

static void add_entry(KnownUpdate *update, const Result *result, const char *variant)
{
    Arena *arena = update->arena;
    KnownFailure *failure = arena_alloc(arena, KnownFailure, 1);
    *failure = (KnownFailure){
        .name = result->name,
        .variant = variant ? arena_take(arena, wildcard_escape(variant)) : NULL,
        .literal = variant,
        .checks = arena_list(arena),
    };
    set_outcome(failure, result, arena);
    GPtrArray *entries = update->known->entries;
    g_ptr_array_insert(entries, (gint)place_for(entries, failure), failure);
    g_ptr_array_add(known_entries_of(update->known, failure->name, arena), failure);
    record_change(update, "added", failure, NULL);
}

static bool ever_skips(const Result *result)
{
    g_autoptr(GPtrArray) outcomes = result_outcomes(result);
    for (guint i = 0; i < outcomes->len; i++)
        if (((const Result *)outcomes->pdata[i])->status == STATUS_SKIP)
            return true;
    return false;
}

static bool only_skips(const Result *result)
{
    return result->status == STATUS_SKIP && !result->flaky;
}

/* NULL, or one of the results that share this entry, or have none, if they all are alike. */
static const Result *common_outcome(const Known *known, const KnownFailure *shared,
                                    const GPtrArray *results, guint *count)
{
    const Result *common = NULL;
    for (guint i = 0; i < results->len; i++) {
        const Result *result = results->pdata[i];
        if (only_skips(result) || !result->variant || known_find(known, result) != shared)
            continue;
        if (result->flaky || (common && !results_agree(common, result)))
            return NULL;
        common = common ? common : result;
        ++*count;
    }
    return common;
}

static bool covers_any(const KnownFailure *failure, const GPtrArray *results)
{
    for (guint i = 0; i < results->len; i++)
        if (known_covers(failure, ((const Result *)results->pdata[i])->variant))
            return true;
    return false;
}

/* An entry for several variants changes only when all of them have changed alike. */
static void update_shared_entries(KnownUpdate *update, const char *name, const GPtrArray *results)
{
    const GPtrArray *listed = g_hash_table_lookup(update->known->failures, name);
    g_autoptr(GPtrArray) entries = g_ptr_array_new();
    if (listed)
        g_ptr_array_extend(entries, (GPtrArray *)listed, NULL, NULL);
    guint count = 0;
    for (guint i = 0; i < entries->len; i++) {
        KnownFailure *failure = entries->pdata[i];
        const Result *common =
            failure->literal ? NULL : common_outcome(update->known, failure, results, &count);
        bool changed = common && !known_accepts(failure, common);
        if (changed ? common->status == STATUS_PASS
                    : update->prune && !covers_any(failure, results))
            remove_entry(update, failure);
        else if (changed)
            revise_entry(update, failure, common);
    }
    const Result *common =
        entries->len ? NULL : common_outcome(update->known, NULL, results, &count);
    if (common && count > 1 && status_is_fault(common->status))
        add_entry(update, common, NULL);
}

static void update_own_entry(KnownUpdate *update, const Result *result)
{
    KnownFailure *own = known_find_own(update->known, result);
    bool needs_own = !known_accepts(known_find_shared(update->known, result), result);
    bool fits = own && known_accepts(own, result) && (own->varies || !ever_skips(result));
    if (fits && (needs_own || own->status != STATUS_PASS))
        return;
    if (needs_own && own)
        revise_entry(update, own, result);
    else if (needs_own)
        add_entry(update, result, result->variant);
    else if (own)
        remove_entry(update, own);
}

static void mark_ran(KnownRan *ran, const Result *result)
{
    bool did_run = !ever_skips(result);
    if (!result->variant) {
        ran->all = did_run;
        g_ptr_array_set_size(ran->variants, 0);
        return;
    }
    guint index;
    bool is_listed =
        g_ptr_array_find_with_equal_func(ran->variants, result->variant, g_str_equal, &index);
    if (is_listed && ran->all == did_run)
        g_ptr_array_remove_index(ran->variants, index);
    else if (!is_listed && ran->all != did_run)
        g_ptr_array_add(ran->variants, result->variant);
}

static char *describe_ran(const KnownRan *ran)
{
    g_ptr_array_sort(ran->variants, text_compare_indirect);
    g_autofree char *variants = text_list_join(ran->variants, "\n");
    return g_strdup_printf("%d %s", ran->all, variants);
}

static void update_ran(KnownUpdate *update, const char *name, const GPtrArray *results)
{
    KnownRan *ran = g_hash_table_lookup(update->known->ran, name);
    if (!ran) {
        ran = arena_alloc(update->arena, KnownRan, 1);
        *ran = (KnownRan){.name = name, .variants = arena_list(update->arena)};
        g_hash_table_insert(update->known->ran, (char *)name, ran);
    }
    g_autofree char *before = describe_ran(ran);
    if (update->whole_cases) { /* whichever form lists fewer */
        guint skips = 0;
        for (guint i = 0; i < results->len; i++)
            skips += ever_skips(results->pdata[i]);
        ran->all = skips * 2 < results->len;
        g_ptr_array_set_size(ran->variants, 0);
    }
    for (guint i = 0; i < results->len; i++)
        mark_ran(ran, results->pdata[i]);
    g_autofree char *now = describe_ran(ran);
    update->ran_changes += !g_str_equal(before, now);
}

void known_update_case(KnownUpdate *update, const GPtrArray *results)
{
    const char *name = ((const Result *)results->pdata[0])->name;
    if (update->whole_cases)
        update_shared_entries(update, name, results);
    for (guint i = 0; i < results->len; i++)
        update_own_entry(update, results->pdata[i]);
    update_ran(update, name, results);
}

void known_remove_case(KnownUpdate *update, const char *name)
{
    GPtrArray *entries = known_entries_of(update->known, name, update->arena);
    while (entries->len > 0)
        remove_entry(update, entries->pdata[0]);
    KnownRan *ran = g_hash_table_lookup(update->known->ran, name);
    if (ran && (ran->all || ran->variants->len > 0)) {
        ran->all = false;
        g_ptr_array_set_size(ran->variants, 0);
        update->ran_changes++;
    }
}
