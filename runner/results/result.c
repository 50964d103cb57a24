#include "results/result.h"

#include "base/limits.h"

#include <math.h>

const Named status_names[] = {
    {"pass", STATUS_PASS},
    {"skip", STATUS_SKIP},
    {"fail", STATUS_FAIL},
    {"crash", STATUS_CRASH},
    {"timeout", STATUS_TIMEOUT},
    {"error", STATUS_ERROR},
    {NULL, 0},
};

static const struct {
    const char *key;
    gsize offset;
    bool always; /* written even when it is NULL */
} texts[] = {
    {"case", offsetof(Result, name), true},        {"variant", offsetof(Result, variant), true},
    {"device", offsetof(Result, device), true},    {"message", offsetof(Result, message), false},
    {"note", offsetof(Result, note), false},       {"log", offsetof(Result, log), false},
    {"path", offsetof(Result, path), false},       {"rerun", offsetof(Result, rerun), false},
    {"outputs", offsetof(Result, outputs), false},
};

#define TEXT_FIELD(result, i) G_STRUCT_MEMBER(char *, result, texts[i].offset)

Result *result_new(void)
{
    Result *result = g_new0(Result, 1);
    result->checks = g_ptr_array_new_with_free_func(g_free);
    return result;
}

void result_free(Result *result)
{
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(TEXT_FIELD(result, i));
    g_ptr_array_unref(result->checks);
    json_decref(result->details);
    g_free(result);
}

/* Text from drivers and users is made printable here, once, for every report. */
static void append_paragraph(char **text, const char *paragraph)
{
    gsize used = *text ? strlen(*text) : 0;
    if (used >= LIMIT_LOG_BYTES)
        return;
    gsize length = strnlen(paragraph, LIMIT_LOG_BYTES - used);
    g_autofree char *printable = g_strchomp(text_printable(paragraph, (gssize)length));
    if (!*printable)
        return;
    g_autofree char *before = *text;
    *text = g_strconcat(before ? before : "", before ? "\n" : "", printable,
                        paragraph[length] ? "\n(the rest is cut)" : "", NULL);
}

void result_report(Result *result, Status status, const char *check, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *paragraph = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    result->status = MAX(result->status, status);
    append_paragraph(&result->message, paragraph);
    if (check && !text_list_contains(result->checks, check))
        g_ptr_array_add(result->checks, g_strdup(check));
}

void result_add_log(Result *result, const char *text)
{
    append_paragraph(&result->log, text);
}

void result_set_detail(Result *result, const char *key, json_t *value)
{
    if (!result->details)
        result->details = json_object();
    json_object_set_new(result->details, key, value);
}

char *result_title(const Result *result)
{
    g_autofree char *title = result->variant
                                 ? g_strdup_printf("%s[%s]", result->name, result->variant)
                                 : g_strdup(result->name);
    return text_printable(title, -1);
}

char *result_key(const char *name, const char *variant, const char *device)
{
    g_autofree char *key = g_strjoin("\x1f", name, variant ? variant : "", device, NULL);
    return g_utf8_make_valid(key, -1);
}

GPtrArray *result_outcomes(const Result *result)
{
    GPtrArray *outcomes = g_ptr_array_new_with_free_func((GDestroyNotify)result_free);
    const json_t *attempts = json_object_get(result->details, "attempts");
    for (size_t i = 0; i < json_array_size(attempts); i++) {
        Result *outcome = result_from_json(json_array_get(attempts, i));
        if (outcome)
            g_ptr_array_add(outcomes, outcome);
    }
    if (outcomes->len == 0) {
        Result *only = result_new();
        only->status = result->status;
        only->message = g_strdup(result->message);
        for (guint i = 0; i < result->checks->len; i++)
            g_ptr_array_add(only->checks, g_strdup(result->checks->pdata[i]));
        g_ptr_array_add(outcomes, only);
    }
    return outcomes;
}

char *result_describe(const Result *result)
{
    g_autoptr(GPtrArray) outcomes = result_outcomes(result);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < outcomes->len; i++) {
        const Result *outcome = outcomes->pdata[i];
        g_autofree char *checks = text_list_join(outcome->checks, ", ");
        g_string_append_printf(text, "%s%s", i ? " or " : "", status_name(outcome->status));
        if (*checks)
            g_string_append_printf(text, " (%s)", checks);
    }
    return text_printable(text->str, -1);
}

bool results_agree(const Result *a, const Result *b)
{
    bool agree = a->status == b->status && a->checks->len == b->checks->len;
    for (guint i = 0; agree && i < a->checks->len; i++)
        agree = text_list_contains(b->checks, a->checks->pdata[i]);
    return agree;
}

json_t *result_to_json(const Result *result)
{
    json_t *object = json_object();
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        if (texts[i].always || TEXT_FIELD(result, i))
            json_set_text(object, texts[i].key, TEXT_FIELD(result, i));
    if (!result->message)
        json_set_text(object, "message", "");
    json_set_text(object, "status", status_name(result->status));
    json_object_set_new(object, "known", json_boolean(result->known));
    json_object_set_new(object, "unexpected", json_boolean(result->unexpected));
    json_object_set_new(object, "flaky", json_boolean(result->flaky));
    json_object_set_new(object, "seconds", json_real(round(result->seconds * 1e4) / 1e4));
    json_object_set_new(object, "checks", json_text_list(result->checks));
    if (result->details)
        json_object_set(object, "details", result->details);
    return object;
}

Result *result_from_json(const json_t *object)
{
    const Named *status = named_find(status_names, json_get_text(object, "status"));
    if (!status)
        return NULL;
    Result *result = result_new();
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        const char *text = json_get_text(object, texts[i].key);
        TEXT_FIELD(result, i) = *text ? g_strdup(text) : NULL;
    }
    result->status = (Status)status->value;
    result->known = json_get_flag(object, "known");
    result->unexpected = json_get_flag(object, "unexpected");
    result->flaky = json_get_flag(object, "flaky");
    result->seconds = json_number_value(json_object_get(object, "seconds"));
    const json_t *checks = json_object_get(object, "checks");
    for (size_t i = 0; i < json_array_size(checks); i++)
        if (json_is_string(json_array_get(checks, i)))
            g_ptr_array_add(result->checks, g_strdup(json_string_value(json_array_get(checks, i))));
    json_t *details = json_object_get(object, "details");
    result->details = json_is_object(details) ? json_incref(details) : NULL;
    return result;
}

Result *result_copy(const Result *result)
{
    g_autoptr(json_t) shallow = result_to_json(result);
    g_autoptr(json_t) deep = json_deep_copy(shallow);
    return result_from_json(deep);
}
