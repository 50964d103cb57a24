#include "known/judge.h"

#include "base/files.h"
#include "known/wildcard.h"

/* A file holds only valid UTF-8, which names need not be. */
static char *as_stored(const char *text)
{
    return text ? g_utf8_make_valid(text, -1) : NULL;
}

static const void *look_up_case(GHashTable *table, const Result *result)
{
    g_autofree char *name = as_stored(result->name);
    return g_hash_table_lookup(table, name);
}

bool known_covers(const KnownFailure *failure, const char *variant)
{
    g_autofree char *name = as_stored(variant);
    return !failure->variant || (name && wildcard_matches(failure->variant, name));
}

KnownFailure *known_find_own(const Known *known, const Result *result)
{
    const GPtrArray *of_case = known ? look_up_case(known->failures, result) : NULL;
    for (guint i = 0; of_case && i < of_case->len; i++) {
        KnownFailure *failure = of_case->pdata[i];
        if (result->variant ? failure->literal && known_covers(failure, result->variant)
                            : !failure->variant)
            return failure;
    }
    return NULL;
}

KnownFailure *known_find_shared(const Known *known, const Result *result)
{
    const GPtrArray *of_case = known ? look_up_case(known->failures, result) : NULL;
    KnownFailure *for_all = NULL;
    for (guint i = 0; result->variant && of_case && i < of_case->len; i++) {
        KnownFailure *failure = of_case->pdata[i];
        if (!failure->variant)
            for_all = failure;
        else if (!failure->literal && known_covers(failure, result->variant))
            return failure;
    }
    return for_all;
}

const KnownFailure *known_find(const Known *known, const Result *result)
{
    const KnownFailure *own = known_find_own(known, result);
    return own ? own : known_find_shared(known, result);
}

bool known_check_covers(const char *listed, const char *failed)
{
    gsize length = strlen(listed);
    return strncmp(listed, failed, length) == 0 && (!failed[length] || failed[length] == '[');
}

bool known_check_is_listed(const GPtrArray *listed, const char *failed)
{
    for (guint i = 0; i < listed->len; i++)
        if (known_check_covers(listed->pdata[i], failed))
            return true;
    return false;
}

bool known_check_failed(const char *listed, const GPtrArray *failed)
{
    for (guint i = 0; i < failed->len; i++)
        if (known_check_covers(listed, failed->pdata[i]))
            return true;
    return false;
}

/* An entry that varies allows any of its checks to fail, in any way, and no other. */
static bool predicts(const KnownFailure *failure, const Result *outcome)
{
    if (outcome->status == STATUS_PASS)
        return !failure || failure->varies || failure->status == STATUS_PASS;
    bool same = failure && status_is_fault(outcome->status) &&
                (failure->varies || failure->status == outcome->status);
    for (guint i = 0; same && i < outcome->checks->len; i++)
        same = known_check_is_listed(failure->checks, outcome->checks->pdata[i]);
    for (guint i = 0; same && !failure->varies && i < failure->checks->len; i++)
        same = known_check_failed(failure->checks->pdata[i], outcome->checks);
    return same;
}

bool known_accepts(const KnownFailure *failure, const Result *result)
{
    g_autoptr(GPtrArray) outcomes = result_outcomes(result);
    for (guint i = 0; i < outcomes->len; i++) {
        const Result *outcome = outcomes->pdata[i];
        if (outcome->status != STATUS_SKIP && !predicts(failure, outcome))
            return false;
    }
    return true;
}

char *known_describe(const KnownFailure *failure)
{
    return result_describe(&(Result){.status = failure->status, .checks = failure->checks});
}

static bool used_to_run(const Known *known, const Result *result)
{
    const KnownFailure *own = known_find_own(known, result);
    const KnownRan *ran = known ? look_up_case(known->ran, result) : NULL;
    g_autofree char *variant = as_stored(result->variant);
    return (own && !own->varies) ||
           (ran && ran->all != (variant && text_list_contains(ran->variants, variant)));
}

static char *describe_change(const Known *known, const KnownFailure *failure, const Result *result)
{
    guint line = failure->node ? failure->node->where.line : 0;
    if (result->status == STATUS_PASS)
        return g_strdup_printf("a known failure now passes; remove it from %s:%u", known->path,
                               line);
    g_autofree char *before = known_describe(failure), *now = result_describe(result);
    return g_strdup_printf("a known failure changed from %s to %s; see %s:%u", before, now,
                           known->path, line);
}

static char *explain(const Known *known, const KnownFailure *failure, const Result *result)
{
    if (result->known)
        return g_strdup(failure->reason);
    if (!result->unexpected || result->status == STATUS_ERROR)
        return NULL;
    if (result->status == STATUS_SKIP)
        return g_strdup_printf("this ran on this driver before, says %s", known->path);
    return failure && failure->status != STATUS_PASS ? describe_change(known, failure, result)
                                                     : NULL;
}

void known_judge(const Known *known, Result *result)
{
    const KnownFailure *failure = known_find(known, result);
    bool skipped = result->status == STATUS_SKIP;
    result->unexpected = skipped ? used_to_run(known, result) : !predicts(failure, result);
    result->known = status_is_fault(result->status) && !result->unexpected;
    if (failure && failure->varies && !skipped && !result->unexpected)
        result_set_detail(result, "varies", json_true());
    g_autofree char *note = explain(known, failure, result);
    g_autofree char *shortened = note ? paths_shortened(note) : NULL;
    g_free(result->note);
    result->note = shortened ? g_strchomp(text_printable(shortened, -1)) : NULL;
}
