#include "known/wildcard.h"

static bool is_escape(const char *pattern)
{
    return pattern[0] == '\\' && pattern[1] && strchr("*?\\", pattern[1]);
}

/* Only the latest star is ever tried again, which keeps the time quadratic at worst. */
bool wildcard_matches(const char *pattern, const char *text)
{
    const char *after_star = NULL, *star_text = NULL;
    while (*text) {
        const char *plain = pattern + is_escape(pattern);
        if (*pattern == '*') {
            after_star = ++pattern;
            star_text = text;
        } else if (*pattern == '?') {
            pattern++;
            text = g_utf8_find_next_char(text, NULL);
        } else if (*plain == *text) {
            pattern = plain + 1;
            text++;
        } else if (after_star) {
            pattern = after_star;
            text = star_text = g_utf8_find_next_char(star_text, NULL);
        } else {
            return false;
        }
    }
    return !pattern[strspn(pattern, "*")];
}

char *wildcard_escape(const char *text)
{
    GString *pattern = g_string_new(NULL);
    for (; *text; text++) {
        if (strchr("*?\\", *text))
            g_string_append_c(pattern, '\\');
        g_string_append_c(pattern, *text);
    }
    return g_string_free(pattern, FALSE);
}

char *wildcard_literal(const char *pattern)
{
    GString *text = g_string_new(NULL);
    for (; *pattern && !strchr("*?", *pattern); pattern++) {
        pattern += is_escape(pattern);
        g_string_append_c(text, *pattern);
    }
    return g_string_free(text, *pattern != '\0');
}
