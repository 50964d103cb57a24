#include "results/reason.h"

enum { LONGEST_REASON = 180 };

/* A compiler's first error says more than the head of its log; otherwise the first example does. */
static const char *choose_detail(char **lines)
{
    for (char **line = lines; *line; line++)
        if (strstr(*line, "error: "))
            return strstr(*line, "error: ") + strlen("error: ");
    return *lines && g_ascii_isspace(**lines) ? *lines : "";
}

static char *summarise(const char *message)
{
    g_auto(GStrv) lines = g_strsplit(message, "\n", -1);
    const char *detail = choose_detail(lines + 1);
    /* Temporary files have new names in every run. */
    g_autoptr(GRegex) place = g_regex_new("/\\S+:\\d+:\\d+:", 0, 0, NULL);
    g_autoptr(GRegex) blanks = g_regex_new("\\s+", 0, 0, NULL);
    g_autofree char *joined = g_strconcat(lines[0], *detail ? "; " : "", detail, NULL);
    g_autofree char *plain = g_regex_replace_literal(place, joined, -1, 0, "", 0, NULL);
    g_autofree char *line = g_strstrip(g_regex_replace_literal(blanks, plain, -1, 0, " ", 0, NULL));
    if (g_utf8_strlen(line, -1) <= LONGEST_REASON)
        return g_steal_pointer(&line);
    *g_utf8_offset_to_pointer(line, LONGEST_REASON) = '\0';
    return g_strconcat(line, "...", NULL);
}

char *reason_from_result(const Result *result)
{
    g_autoptr(GPtrArray) outcomes = result_outcomes(result);
    for (guint i = 0; i < outcomes->len; i++) {
        const char *message = ((const Result *)outcomes->pdata[i])->message;
        g_autofree char *reason = message ? summarise(message) : NULL;
        if (reason && *reason)
            return g_steal_pointer(&reason);
    }
    return result_describe(result);
}
