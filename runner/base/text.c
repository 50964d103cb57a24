#include "base/text.h"

const Named *named_find(const Named *table, const char *name)
{
    for (; table->name; table++)
        if (g_ascii_strcasecmp(table->name, name) == 0)
            return table;
    return NULL;
}

const char *named_name(const Named *table, gint64 value)
{
    while (table->name && table->value != value)
        table++;
    return table->name;
}

char *named_join(const Named *table)
{
    GString *names = g_string_new(NULL);
    for (; table->name; table++)
        g_string_append_printf(names, "%s%s", names->len ? ", " : "", table->name);
    return g_string_free(names, FALSE);
}

static guint edit_distance(const char *a, const char *b)
{
    enum { LONGEST = 64 };
    guint row[LONGEST + 1];
    guint a_length = strnlen(a, LONGEST), b_length = strnlen(b, LONGEST);
    for (guint j = 0; j <= b_length; j++)
        row[j] = j;
    for (guint i = 1; i <= a_length; i++) {
        guint diagonal = row[0]++;
        for (guint j = 1; j <= b_length; j++) {
            guint replaced = diagonal + (g_ascii_tolower(a[i - 1]) != g_ascii_tolower(b[j - 1]));
            diagonal = row[j];
            row[j] = MIN(replaced, MIN(row[j], row[j - 1]) + 1);
        }
    }
    return row[b_length];
}

const char *text_nearest(const char *word, const char *const *candidates)
{
    const char *nearest = *candidates;
    for (; *candidates; candidates++)
        if (edit_distance(word, *candidates) < edit_distance(word, nearest))
            nearest = *candidates;
    return nearest;
}

int text_compare_indirect(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool text_list_contains(const GPtrArray *list, const char *text)
{
    return g_ptr_array_find_with_equal_func((GPtrArray *)list, text, g_str_equal, NULL);
}

char *text_list_join(const GPtrArray *list, const char *separator)
{
    GString *joined = g_string_new(NULL);
    for (guint i = 0; i < list->len; i++)
        g_string_append(g_string_append(joined, i ? separator : ""), list->pdata[i]);
    return g_string_free(joined, FALSE);
}

char *text_join_words(char **words)
{
    return words ? g_strjoinv(" ", words) : g_strdup("");
}

bool text_is_word_character(char c)
{
    return g_ascii_isalnum(c) || c == '_';
}

const char *text_find_word(const char *text, const char *from, const char *word)
{
    for (const char *at = from; *word && (at = strstr(at, word)); at++)
        if ((at == text || !text_is_word_character(at[-1])) &&
            !text_is_word_character(at[strlen(word)]))
            return at;
    return NULL;
}

bool text_has_word(const char *text, const char *word)
{
    return text_find_word(text, text, word) != NULL;
}

void text_replace(GString *text, const char *find, const char *replacement)
{
    g_auto(GStrv) parts = g_strsplit(text->str, find, -1);
    g_autofree char *joined = g_strjoinv(replacement, parts);
    g_string_assign(text, joined);
}

void text_append_shell_word(GString *command, const char *word)
{
    static const char plain[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-+=.,/:@";
    bool is_plain = *word && word[strspn(word, plain)] == '\0';
    g_autofree char *quoted = is_plain ? g_strdup(word) : g_shell_quote(word);
    g_string_append_printf(command, " %s", quoted);
}

char *text_printable(const char *text, gssize length)
{
    const char *end = text + (length < 0 ? strlen(text) : (gsize)length);
    GString *printable = g_string_sized_new(end - text);
    while (text < end) {
        gunichar c = g_utf8_get_char_validated(text, end - text);
        if (g_unichar_validate(c) && (c == '\n' || c == '\t' || !g_unichar_iscntrl(c))) {
            g_string_append_unichar(printable, c);
            text = g_utf8_next_char(text);
        } else {
            g_string_append_printf(printable, "\\x%02x", (guchar)*text++);
        }
    }
    return g_string_free(printable, FALSE);
}

void text_free_string(void *string)
{
    g_string_free(string, TRUE);
}
