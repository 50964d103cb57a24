#include "base/yaml_text.h"

#include <stdbool.h>

enum { COLUMNS = 100 };

/* YAML takes U+2028 and U+2029 for line breaks. */
static bool needs_escape(gunichar c)
{
    return !g_unichar_isprint(c) || c == 0x2028 || c == 0x2029;
}

static bool is_printable(const char *text, const char *besides)
{
    for (; *text; text = g_utf8_next_char(text))
        if (needs_escape(g_utf8_get_char(text)) && !strchr(besides, *text))
            return false;
    return true;
}

/* Words that other readers take for numbers or truth values are quoted too. */
static bool is_plain(const char *text, const char *forbidden)
{
    static const char *const special[] = {"true", "false", "null", "yes", "no", "on", "off", NULL};
    return (g_ascii_isalpha(text[*text == '-']) || *text == '/' || *text == '_') &&
           is_printable(text, "") && !strpbrk(text, forbidden) && !strstr(text, ": ") &&
           !strstr(text, " #") && !strchr(": ", text[strlen(text) - 1]) &&
           !g_strv_contains(special, text);
}

static char *quote(const char *text, const char *forbidden)
{
    if (is_plain(text, forbidden))
        return g_strdup(text);
    GString *quoted = g_string_new("\"");
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        if (c == '"' || c == '\\')
            g_string_append_c(quoted, '\\');
        if (needs_escape(c))
            g_string_append_printf(quoted, c > 0xffff ? "\\U%08x" : "\\u%04x", c);
        else
            g_string_append_unichar(quoted, c);
    }
    return g_string_free(g_string_append_c(quoted, '"'), FALSE);
}

char *yaml_text_quote(const char *text)
{
    return quote(text, "");
}

char *yaml_text_word(const char *head, const char *text)
{
    g_autofree char *quoted = yaml_text_quote(text);
    return g_strconcat(head, " ", quoted, NULL);
}

static int inner_indent(const char *head)
{
    return (int)strspn(head, " -") + 2;
}

static char *literal_block(const char *head, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    GString *block = g_string_append(g_string_new(head), " |-");
    for (char **line = lines; *line; line++)
        g_string_append_printf(block, "\n%*s%s", **line ? inner_indent(head) : 0, "", *line);
    return g_string_free(block, FALSE);
}

static char *folded_block(const char *head, const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    GString *block = g_string_append(g_string_new(head), " >-");
    gsize column = COLUMNS;
    for (char **word = words; *word; word++) {
        if (column + 1 + strlen(*word) > COLUMNS) {
            column = inner_indent(head) - 1;
            g_string_append_printf(block, "\n%*s", (int)column, "");
        }
        g_string_append_printf(block, " %s", *word);
        column += 1 + strlen(*word);
    }
    return g_string_free(block, FALSE);
}

char *yaml_text_prose(const char *head, const char *text)
{
    g_autofree char *bare = g_strstrip(g_strdup(text));
    g_autofree char *line = yaml_text_word(head, *bare ? bare : text);
    if (strchr(bare, '\n') && is_printable(bare, "\n"))
        return literal_block(head, bare);
    if (*bare && strlen(line) > COLUMNS && is_printable(bare, "") && !strstr(bare, "  "))
        return folded_block(head, bare);
    return g_steal_pointer(&line);
}

char *yaml_text_list(const char *head, const GPtrArray *texts)
{
    GString *flow = g_string_append(g_string_new(head), " ["), *block = g_string_new(head);
    for (guint i = 0; i < texts->len; i++) {
        g_autofree char *in_flow = quote(texts->pdata[i], ",[]{}:?");
        g_autofree char *in_block = yaml_text_quote(texts->pdata[i]);
        g_string_append_printf(flow, "%s%s", i ? ", " : "", in_flow);
        g_string_append_printf(block, "\n%*s- %s", inner_indent(head), "", in_block);
    }
    bool fits = g_string_append_c(flow, ']')->len <= COLUMNS || texts->len == 0;
    g_string_free(fits ? block : flow, TRUE);
    return g_string_free(fits ? flow : block, FALSE);
}
