#include "compare/printed.h"

#include "base/text.h"

#define RETURN "\\x0d" /* a carriage return, made printable */

enum { LINES_SHOWN = 2 * DIFFERENCES_SHOWN, LONGEST_SHOWN = 200, LOOKAHEAD = 64 };

/* The length of an infinity or NaN that begins here, with the one spelling we keep for it. */
static gsize special_at(const char *text, const char **spelling)
{
    const char *word = text + (*text == '-');
    gsize length = 0;
    if (g_str_has_prefix(word, "nan") || g_str_has_prefix(word, "NAN")) {
        *spelling = *word == 'n' ? "nan" : "NAN";
        length = word + 3 - text;
        gsize payload = text[length] == '('
                            ? strspn(text + length + 1, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_")
                            : 0;
        if (payload && text[length + 1 + payload] == ')')
            length += payload + 2;
    } else if (g_str_has_prefix(text, "infinity") || g_str_has_prefix(text, "INFINITY")) {
        *spelling = *text == 'i' ? "inf" : "INF";
        length = strlen("infinity");
    }
    return length && !text_is_word_character(text[length]) ? length : 0;
}

/* Evens out what the specification, or an editor's line ends, leave open. */
static void append_normalized(GString *normal, const char *text, bool drop_returns)
{
    for (const char *at = text; *at;) {
        const char *spelling = NULL;
        bool may_begin = strchr("-nNiI", *at) && (at == text || !text_is_word_character(at[-1]));
        gsize length = may_begin ? special_at(at, &spelling) : 0;
        if (length) {
            g_string_append(normal, spelling);
            at += length;
        } else if (drop_returns && g_str_has_prefix(at, RETURN "\n")) {
            at += strlen(RETURN);
        } else {
            g_string_append_c(normal, *at++);
        }
    }
}

/* Splits in place. A last line with no line end counts; the empty rest after a line end does not.
 */
static GPtrArray *split_lines(char *text)
{
    GPtrArray *lines = g_ptr_array_new();
    while (*text) {
        g_ptr_array_add(lines, text);
        text += strcspn(text, "\n");
        if (*text)
            *text++ = '\0';
    }
    return lines;
}

/* Lines of output that may come in any order among themselves; most hold one line. */
typedef struct {
    guint first, count;
} Group;

typedef struct {
    GPtrArray *want, *got;
    guint next; /* the first line of `want` that no group has accounted for */
    guint shown;
    Difference *difference;
} Diff;

static void show_line(Diff *diff, char sign, const char *line)
{
    if (diff->shown++ < LINES_SHOWN)
        g_string_append_printf(diff->difference->text, "\n  %c %.*s", sign, LONGEST_SHOWN, line);
}

static void note_missing(Diff *diff, guint index)
{
    difference_add(diff->difference, index + 1);
    show_line(diff, '-', diff->want->pdata[index]);
}

static bool take_one(GHashTable *counts, char *line)
{
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, line));
    if (count)
        g_hash_table_insert(counts, line, GUINT_TO_POINTER(count - 1));
    return count > 0;
}

static void diff_group(Diff *diff, Group group, guint wanted)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);
    char **lines = (char **)diff->got->pdata + group.first;
    for (guint i = 0; i < group.count; i++) {
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, lines[i]));
        g_hash_table_insert(counts, lines[i], GUINT_TO_POINTER(count + 1));
    }
    for (guint end = diff->next + wanted; diff->next < end; diff->next++)
        if (!take_one(counts, diff->want->pdata[diff->next]))
            note_missing(diff, diff->next);
    for (guint i = 0; i < group.count; i++)
        if (take_one(counts, lines[i]))
            show_line(diff, '+', lines[i]);
}

/* Where the line counts differ, keeps one lost or added line from blaming all that follow. */
static void diff_line(Diff *diff, guint index)
{
    guint wanted = diff->want->len - diff->next, remaining = diff->got->len - index;
    guint lost = wanted > remaining ? MIN(wanted - remaining, LOOKAHEAD) : 0;
    for (guint skip = 0; wanted > 0 && skip <= lost; skip++) {
        if (g_str_equal(diff->want->pdata[diff->next + skip], diff->got->pdata[index])) {
            for (; skip > 0; skip--)
                note_missing(diff, diff->next++);
            diff->next++;
            return;
        }
    }
    if (wanted >= remaining)
        note_missing(diff, diff->next++);
    show_line(diff, '+', diff->got->pdata[index]);
}

static void diff_lines(Diff *diff, const GArray *groups)
{
    guint index = 0;
    for (guint i = 0; i < groups->len; i++) {
        Group group = g_array_index(groups, Group, i);
        for (; index < group.first; index++)
            diff_line(diff, index);
        index += group.count;
        guint left = diff->want->len - diff->next;
        diff_group(diff, group, index == diff->got->len ? left : MIN(left, group.count));
    }
    for (; index < diff->got->len; index++)
        diff_line(diff, index);
    while (diff->next < diff->want->len)
        note_missing(diff, diff->next++);
}

static GArray *join_launches(const Printed *launches, guint launch_count, GString *joined)
{
    GArray *groups = g_array_new(FALSE, FALSE, sizeof(Group));
    guint lines = 0;
    for (guint i = 0; i < launch_count; i++) {
        Group group = {lines, 0};
        gsize start = joined->len;
        append_normalized(joined, launches[i].text, false);
        for (const char *at = joined->str + start; (at = strchr(at, '\n')); at++)
            group.count++;
        lines += group.count;
        if (launches[i].any_order && group.count > 1)
            g_array_append_val(groups, group);
    }
    return groups;
}

static bool differ_only_in_blanks(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, " \t\n");
        b += strspn(b, " \t\n");
        if (*a != *b || !*a)
            return *a == *b;
    }
}

bool compare_printed(const char *golden, const Printed *launches, guint launch_count,
                     Difference *difference)
{
    g_autofree char *printable = text_printable(golden, -1);
    g_autoptr(GString) want = g_string_new(NULL);
    g_autoptr(GString) got = g_string_new(NULL);
    g_autoptr(GArray) groups = join_launches(launches, launch_count, got);
    /* A golden's CRLF is its editor's, unless the kernels print that too. */
    append_normalized(want, printable, !strstr(got->str, RETURN "\n"));
    /* A golden saved without its last line end accepts either; one saved with it needs it. */
    bool lost_line_end =
        g_str_has_suffix(want->str, "\n") && got->len > 0 && !g_str_has_suffix(got->str, "\n");
    bool blanks = differ_only_in_blanks(want->str, got->str);

    g_autoptr(GPtrArray) want_lines = split_lines(want->str);
    g_autoptr(GPtrArray) got_lines = split_lines(got->str);
    Diff diff = {want_lines, got_lines, 0, 0, difference};
    diff_lines(&diff, groups);
    if (diff.shown == 0 && !lost_line_end)
        return true;

    if (diff.shown > LINES_SHOWN)
        g_string_append_printf(difference->text, "\n  and %u more", diff.shown - LINES_SHOWN);
    if (lost_line_end)
        g_string_append(difference->text,
                        "\n  the output does not end in a newline, as the golden does");
    else if (blanks)
        g_string_append(difference->text,
                        "\n  only blanks differ: spaces, tabs, trailing blanks or blank lines");
    g_autofree char *summary =
        g_strdup_printf("stdout: printf output differs (- expected, %u line%s; + got, %u)",
                        want_lines->len, plural(want_lines->len), got_lines->len);
    g_string_prepend(difference->text, summary);
    return false;
}
