#include "base/yaml_comments.h"

#include "base/text.h"

#include <yaml.h>

/* What goes with one YamlLine. */
typedef struct {
    GString *apart;  /* lines up to the last blank one */
    GString *above;  /* the lines after that */
    GString *beside; /* at the end of its own line */
} Notes;

static bool is_blank(const char *line)
{
    return !line[strspn(line, " \r")];
}

static void mark_scalar(const yaml_token_t *token, char **text, gsize count, gsize *free_from)
{
    gsize first = token->start_mark.line, last = token->end_mark.line;
    yaml_scalar_style_t style = token->data.scalar.style;
    if (style == YAML_LITERAL_SCALAR_STYLE || style == YAML_FOLDED_SCALAR_STYLE) {
        first++; /* its header may have a comment */
        last = MIN(last + (token->end_mark.column > 0), count);
        while (last > first && is_blank(text[last - 1]))
            last--;
    } else if (last < count) {
        free_from[last] = token->end_mark.column;
    }
    for (gsize line = first; line < MIN(last, count); line++)
        free_from[line] = G_MAXSIZE;
}

/* For each line, the column past its last scalar: only from there on can a # begin a comment. */
static gsize *find_scalar_ends(const char *whole, char **text, gsize count)
{
    gsize *free_from = g_new0(gsize, count + 1);
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, (const guchar *)whole, strlen(whole));
    for (yaml_token_t token; yaml_parser_scan(&parser, &token) && token.type != YAML_NO_TOKEN;) {
        if (token.type == YAML_SCALAR_TOKEN)
            mark_scalar(&token, text, count, free_from);
        yaml_token_delete(&token);
    }
    yaml_parser_delete(&parser);
    return free_from;
}

/* For each line of the original, the index of the YamlLine that its comments go with; the number of
 * YamlLines when there is none. */
typedef struct {
    guint next;   /* the first that came from a later line */
    guint latest; /* the last that came from this line or an earlier one */
} Owners;

/* Indexed by line, from 1. */
static Owners *find_owners(const GArray *lines, gsize count)
{
    guint none = lines->len;
    Owners *owners = g_new(Owners, count + 1);
    for (gsize line = 0; line <= count; line++)
        owners[line] = (Owners){none, none};
    for (guint i = 0; i < lines->len; i++) {
        gsize source = MIN(g_array_index(lines, YamlLine, i).source, count);
        if (source > 0) {
            owners[source - 1].next = MIN(owners[source - 1].next, i);
            owners[source].latest = i;
        }
    }
    for (gsize line = count; line-- > 0;)
        if (owners[line].next == none)
            owners[line].next = owners[line + 1].next;
    for (gsize line = 1; line <= count; line++)
        if (owners[line].latest == none)
            owners[line].latest = owners[line - 1].latest;
    return owners;
}

static void add_own_line(Notes *notes, const GArray *lines, guint owner, const char *line)
{
    Notes *own = &notes[owner];
    if (is_blank(line)) {
        g_string_append_printf(own->apart, "%s\n", own->above->str);
        g_string_truncate(own->above, 0);
        return;
    }
    const char *next = owner < lines->len ? g_array_index(lines, YamlLine, owner).text : "";
    /* Any deeper than a key, and it could become part of a block of text above it. */
    int indent = (int)MIN(strspn(line, " "), MAX(strspn(next, " "), 2));
    g_string_append_printf(own->above, "%*s%s\n", indent, "", line + strspn(line, " "));
}

static void collect(Notes *notes, const GArray *lines, const char *original)
{
    g_autofree char *valid = g_utf8_make_valid(original, -1);
    g_autoptr(GString) whole = g_string_new(g_strchomp(valid));
    text_replace(whole, "\t", "  ");
    /* YAML ends a line, and so a comment, at each of these. */
    static const char *const line_ends[] = {"\r\n", "\r", "\xC2\x85", "\u2028", "\u2029"};
    for (gsize i = 0; i < G_N_ELEMENTS(line_ends); i++)
        text_replace(whole, line_ends[i], "\n");
    g_auto(GStrv) text = g_strsplit(whole->str, "\n", -1);
    gsize count = g_strv_length(text);
    g_autofree gsize *free_from = find_scalar_ends(whole->str, text, count);
    g_autofree Owners *owners = find_owners(lines, count);
    for (gsize i = 0; i < count; i++) {
        char *line = g_strchomp(text[i]);
        if (free_from[i] > (gsize)g_utf8_strlen(line, -1))
            continue;
        const char *comment = strchr(g_utf8_offset_to_pointer(line, (glong)free_from[i]), '#');
        Owners owner = owners[i + 1];
        if (is_blank(line) || comment == line + strspn(line, " "))
            add_own_line(notes, lines, owner.next, line);
        else if (comment && owner.latest == lines->len)
            add_own_line(notes, lines, owner.next, comment);
        else if (comment)
            g_string_append_printf(notes[owner.latest].beside, "  %s", comment);
    }
}

static void drop(GPtrArray *dropped, const GString *comments)
{
    g_auto(GStrv) each = g_strsplit(comments->str, "\n", -1);
    for (char **comment = each; *comment; comment++)
        if (*g_strstrip(*comment))
            g_ptr_array_add(dropped, g_strdup(*comment));
}

static void append_line(GString *out, const YamlLine *line, const Notes *notes, GPtrArray *dropped)
{
    bool has_gap = out->len == 0 || g_str_equal(out->str + MAX(out->len, 2) - 2, "\n\n");
    g_string_append(out, notes->apart->str + (has_gap ? strspn(notes->apart->str, "\n") : 0));
    if (line->removed) {
        drop(dropped, notes->above);
        drop(dropped, notes->beside);
        return;
    }
    int first = (int)strcspn(line->text, "\n");
    g_string_append_printf(out, "%s%.*s%s%s\n", notes->above->str, first, line->text,
                           notes->beside->str, line->text + first);
}

char *comments_weave(const char *original, const GArray *lines, GPtrArray *dropped)
{
    g_autofree Notes *notes = g_new(Notes, lines->len + 1);
    for (guint i = 0; i <= lines->len; i++)
        notes[i] = (Notes){g_string_new(NULL), g_string_new(NULL), g_string_new(NULL)};
    collect(notes, lines, original);
    GString *out = g_string_new(NULL);
    for (guint i = 0; i <= lines->len; i++) {
        if (i < lines->len)
            append_line(out, &g_array_index(lines, YamlLine, i), &notes[i], dropped);
        else
            g_string_append(g_string_append(out, notes[i].apart->str), notes[i].above->str);
        g_string_free(notes[i].apart, TRUE);
        g_string_free(notes[i].above, TRUE);
        g_string_free(notes[i].beside, TRUE);
    }
    return g_string_free(out, FALSE);
}
