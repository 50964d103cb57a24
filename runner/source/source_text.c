#include "source/source_text.h"

#include "base/text.h"

#define PATTERN_FLAGS (G_REGEX_RAW | G_REGEX_MULTILINE)

static const char *past_literal(const char *quote)
{
    const char *at = quote + 1;
    for (; *at && *at != *quote && *at != '\n'; at++)
        at += at[0] == '\\' && at[1];
    return at + (*at == *quote);
}

static const char *past_comment(const char *at)
{
    if (g_str_has_prefix(at, "//"))
        return at + strcspn(at, "\n");
    if (!g_str_has_prefix(at, "/*"))
        return at;
    const char *end = strstr(at + 2, "*/");
    return end ? end + 2 : at + strlen(at);
}

const char *source_text_bare(const char *text, Arena *arena)
{
    g_autoptr(GString) joined = g_string_new(text);
    text_replace(joined, "\\\r\n", "");
    text_replace(joined, "\\\n", "");
    GString *bare = g_string_sized_new(joined->len);
    for (const char *at = joined->str, *end; *at; at = end) {
        end = *at == '/' ? past_comment(at) : at;
        if (end > at) {
            g_string_append_c(bare, ' ');
        } else {
            end = strchr("\"'", *at) ? past_literal(at) : at + 1;
            g_string_append_len(bare, at, end - at);
        }
    }
    return arena_take(arena, g_string_free(bare, FALSE));
}

GPtrArray *source_text_find(const char *text, const char *pattern, Arena *arena)
{
    GPtrArray *found = arena_list(arena);
    g_autoptr(GRegex) regex = g_regex_new(pattern, PATTERN_FLAGS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_ptr_array_add(found, arena_take(arena, g_match_info_fetch(match, 1)));
    return found;
}

bool source_text_has(const char *text, const char *pattern)
{
    return g_regex_match_simple(pattern, text, PATTERN_FLAGS, 0);
}

const char *source_text_past_brackets(const char *open)
{
    const char *at = open + 1;
    for (guint depth = 1; *at && depth > 0;) {
        depth += (strchr("([{", *at) != NULL) - (strchr(")]}", *at) != NULL);
        at = strchr("\"'", *at) ? past_literal(at) : at + 1;
    }
    return at;
}
