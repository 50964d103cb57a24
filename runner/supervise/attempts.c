#include "supervise/attempts.h"

static Result *keep_outcome(Attempts *attempts, Result *result)
{
    if (!attempts->outcomes)
        attempts->outcomes = g_ptr_array_new_with_free_func((GDestroyNotify)result_free);
    for (guint i = 0; i < attempts->outcomes->len; i++) {
        if (results_agree(attempts->outcomes->pdata[i], result)) {
            result_free(result);
            return attempts->outcomes->pdata[i];
        }
    }
    g_ptr_array_add(attempts->outcomes, result);
    return result;
}

/* A skip or a broken case does not depend on the worker. */
static bool depends_on_driver(const Result *result)
{
    return result->status == STATUS_PASS || status_is_fault(result->status);
}

NextAttempt attempts_add(Attempts *attempts, Result *result, const GQueue *history, guint repeat)
{
    Result *outcome = keep_outcome(attempts, result);
    attempts->count++;
    if (attempts->suspect && !attempts->confirmed) {
        attempts->confirmed = outcome;
    } else if (!attempts->suspect && outcome->unexpected && depends_on_driver(outcome)) {
        attempts->suspect = outcome;
        attempts->ran_before = json_array();
        for (const GList *name = history->head; name; name = name->next)
            json_array_append_new(attempts->ran_before, json_text(name->data));
        return NEXT_CONFIRM;
    }
    return attempts->count < repeat && depends_on_driver(outcome) ? NEXT_REPEAT : NEXT_NOTHING;
}

/* What a used worker gave is not held against the case until a fresh one agrees. */
static Result *choose_outcome(const Attempts *attempts)
{
    if (attempts->suspect)
        return attempts->confirmed && json_array_size(attempts->ran_before) > 0
                   ? attempts->confirmed
                   : attempts->suspect;
    Result *worst = attempts->outcomes->pdata[0];
    for (guint i = 1; i < attempts->outcomes->len; i++)
        if (((Result *)attempts->outcomes->pdata[i])->status > worst->status)
            worst = attempts->outcomes->pdata[i];
    return worst;
}

static void describe_used_worker(const Attempts *attempts, Result *result)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; i < json_array_size(attempts->ran_before); i++)
        g_string_append_printf(names, "%s%s", i ? ", " : "",
                               json_string_value(json_array_get(attempts->ran_before, i)));
    result_report(result, STATUS_PASS, NULL,
                  "it gave %s in a used worker, then %s in a fresh one; before it ran: %s",
                  status_name(attempts->suspect->status), status_name(attempts->confirmed->status),
                  names->str);
    result_set_detail(result, "ran_before", json_incref(attempts->ran_before));
}

static Result *describe_flake(const Attempts *attempts, const Result *chosen)
{
    Result *result = result_copy(chosen);
    g_clear_pointer(&result->message, g_free);
    result->flaky = true;
    result_report(result, STATUS_PASS, NULL, "flaky: %u attempts had %u different outcomes",
                  attempts->count, attempts->outcomes->len);
    if (attempts->confirmed && attempts->confirmed != attempts->suspect &&
        json_array_size(attempts->ran_before) > 0)
        describe_used_worker(attempts, result);

    json_t *list = json_array();
    for (guint i = 0; i < attempts->outcomes->len; i++) {
        const Result *outcome = attempts->outcomes->pdata[i];
        const char *message = outcome->message ? outcome->message : "";
        result->unexpected |= outcome->unexpected;
        if (!result->outputs)
            result->outputs = g_strdup(outcome->outputs);
        result_report(result, STATUS_PASS, NULL, "outcome %u: %s\n%s", i + 1,
                      status_name(outcome->status), message);
        json_array_append_new(
            list, json_pack("{s:s, s:o, s:o}", "status", status_name(outcome->status), "checks",
                            json_text_list(outcome->checks), "message", json_text(message)));
    }
    result->known &= !result->unexpected;
    result_set_detail(result, "attempts", list);
    return result;
}

Result *attempts_conclude(Attempts *attempts)
{
    Result *result = attempts->outcomes->len == 1
                         ? g_ptr_array_steal_index(attempts->outcomes, 0)
                         : describe_flake(attempts, choose_outcome(attempts));
    attempts_clear(attempts);
    return result;
}

void attempts_clear(Attempts *attempts)
{
    g_clear_pointer(&attempts->outcomes, g_ptr_array_unref);
    json_decref(attempts->ran_before);
    *attempts = (Attempts){0};
}
