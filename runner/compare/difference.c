#include "compare/difference.h"

enum { LONGEST_PLACES = 48 };

Difference difference_begin(void)
{
    return (Difference){.text = g_string_new(NULL), .places = g_string_new(NULL)};
}

void difference_clear(Difference *difference)
{
    g_string_free(difference->text, TRUE);
    g_string_free(difference->places, TRUE);
}

static void append_run(GString *places, const Difference *difference)
{
    if (places->len > LONGEST_PLACES)
        return;
    g_string_append_printf(places, "%s%zu", places->len ? "," : "", difference->run_start);
    if (difference->run_end > difference->run_start)
        g_string_append_printf(places, "-%zu", difference->run_end);
}

void difference_add(Difference *difference, gsize index)
{
    bool continues_run = difference->count > 0 && index == difference->run_end + 1;
    if (difference->count > 0 && !continues_run)
        append_run(difference->places, difference);
    if (!continues_run)
        difference->run_start = index;
    difference->run_end = index;
    difference->count++;
    /* Stored known failures hold this hash, so it can never change. */
    guint64 mixed = (difference->places_hash ^ (index + 1)) * 0x9e3779b97f4a7c15U;
    difference->places_hash = mixed ^ mixed >> 32;
}

char *difference_check_name(const Difference *difference, const char *subject)
{
    if (difference->count == 0)
        return g_strdup(subject);
    g_autoptr(GString) places = g_string_new(difference->places->str);
    append_run(places, difference);
    if (places->len <= LONGEST_PLACES)
        return g_strdup_printf("%s[%s]", subject, places->str);
    return g_strdup_printf("%s[%zu #%08x]", subject, difference->count,
                           (guint32)difference->places_hash);
}
