#include "suite/piglit_text.h"

#include "base/files.h"
#include "base/limits.h"

#include <errno.h>

#define BLANKS " \t\r\f\v"
#define OPENING "/*!"
#define CLOSING "!*/"

typedef struct {
    Arena *arena;
    Diagnostics *diagnostics;
    PiglitFile *file;
    bool is_bare; /* a .program_test file */

    char *rest; /* a copy of what is yet to be read, which is cut up in place; NULL at the end */
    Position where; /* of `rest` */

    Node *section;
    GPtrArray *keys, *values; /* the section's */
    GHashTable *seen;         /* its keys */
} Parser;

static Node *node_new(Arena *arena, NodeKind kind, Position where, const char *text)
{
    Node *node = arena_alloc(arena, Node, 1);
    *node = (Node){.kind = kind, .where = where, .text = text};
    return node;
}

static Node *trimmed_scalar(Arena *arena, Position where, char *text)
{
    gsize indent = strspn(text, BLANKS);
    where.column += indent;
    return node_new(arena, NODE_SCALAR, where, g_strchomp(text + indent));
}

/* The next line, without its comment and outer blanks. */
static Node *take_line(Parser *parser)
{
    Position where = parser->where;
    char *line = strsep(&parser->rest, "\n");
    line[strcspn(line, "#")] = '\0';
    parser->where = (Position){where.file, where.line + 1, 1};
    return trimmed_scalar(parser->arena, where, line);
}

static bool drop_continuation(Node *piece)
{
    char *text = (char *)piece->text;
    if (!g_str_has_suffix(text, "\\"))
        return false;
    text[strlen(text) - 1] = '\0';
    g_strchomp(text);
    return true;
}

static const Node *read_value(Parser *parser, Node *piece)
{
    Node *value = node_new(parser->arena, NODE_LIST, piece->where, NULL);
    GPtrArray *pieces = arena_list(parser->arena);
    g_ptr_array_add(pieces, piece);
    while (drop_continuation(piece) && parser->rest)
        g_ptr_array_add(pieces, piece = take_line(parser));
    value->items = (const Node **)pieces->pdata;
    value->count = pieces->len;
    return value;
}

static void stop(Parser *parser, const Node *line, const char *problem)
{
    diagnose(parser->diagnostics, line->where, "%s", problem);
    parser->rest = NULL;
}

static void read_setting(Parser *parser, Node *line)
{
    char *colon = strchr(line->text, ':');
    if (!colon) {
        diagnose(parser->diagnostics, line->where, "expected 'key: value' or a [section]");
        read_value(parser, line);
        return;
    }
    Position after = line->where;
    after.column += colon + 1 - line->text;
    const Node *value = read_value(parser, trimmed_scalar(parser->arena, after, colon + 1));
    *colon = '\0';
    g_strchomp((char *)line->text);
    Node *section = parser->section;
    if (!section) {
        diagnose(parser->diagnostics, line->where, "'%.64s' comes before [config]", line->text);
        return;
    }
    if (section->count == LIMIT_PIGLIT_KEYS) {
        stop(parser, line,
             "a section is past the limit of " G_STRINGIFY(LIMIT_PIGLIT_KEYS) " keys");
        return;
    }
    if (!g_str_has_prefix(line->text, "arg_") &&
        !g_hash_table_add(parser->seen, (char *)line->text))
        diagnose(parser->diagnostics, line->where, "the key '%.64s' is repeated", line->text);
    g_ptr_array_add(parser->keys, line);
    g_ptr_array_add(parser->values, (Node *)value);
    section->keys = (const Node **)parser->keys->pdata;
    section->items = (const Node **)parser->values->pdata;
    section->count++;
}

static void read_heading(Parser *parser, const Node *line)
{
    static const char *const headings[] = {"[config]", "[test]", "[program source]", NULL};
    PiglitFile *file = parser->file;
    parser->section = node_new(parser->arena, NODE_MAP, line->where, NULL);
    parser->keys = arena_list(parser->arena);
    parser->seen = arena_table(parser->arena);
    parser->values = arena_list(parser->arena);
    if (g_str_equal(line->text, "[config]") && !file->config) {
        file->config = parser->section;
    } else if (g_str_equal(line->text, "[test]") && file->config) {
        g_ptr_array_add(file->tests, parser->section);
        if (file->tests->len > LIMIT_VARIANTS)
            stop(parser, line, "past the limit of " G_STRINGIFY(LIMIT_VARIANTS) " tests");
    } else if (g_str_equal(line->text, "[program source]") && parser->is_bare) {
        file->source = parser->rest ? g_steal_pointer(&parser->rest) : "";
    } else if (g_str_equal(line->text, "[program binary]")) {
        stop(parser, line,
             "put the binary in a file of its own, and name it with program_binary_file");
    } else if (g_strv_contains(headings, line->text)) {
        diagnose(parser->diagnostics, line->where,
                 "%s is out of place: one [config] comes first, then each [test], then in a "
                 ".program_test file perhaps [program source]",
                 line->text);
    } else {
        diagnose(parser->diagnostics, line->where, "unknown section '%.64s'; the nearest is '%s'",
                 line->text, text_nearest(line->text, headings));
    }
}

static void read_sections(Parser *parser)
{
    Position start = parser->where;
    guint errors_before = parser->diagnostics->count;
    while (parser->rest && !diagnostics_suffice(parser->diagnostics, errors_before)) {
        Node *line = take_line(parser);
        if (*line->text == '[')
            read_heading(parser, line);
        else if (*line->text)
            read_setting(parser, line);
    }
    if (!parser->file->config && parser->diagnostics->count == errors_before)
        diagnose(parser->diagnostics, start, "there is no [config] section");
}

static void advance(Position *where, const char *from, const char *to)
{
    for (; from < to; from++) {
        where->line += *from == '\n';
        where->column = *from == '\n' ? 1 : where->column + 1;
    }
}

/* A slip in the comment's marks must not turn a file with tests into a mere build test. */
static void read_comment(Parser *parser, const char *text)
{
    const char *start = strstr(text, OPENING);
    const char *end = start ? strstr(start + strlen(OPENING), CLOSING) : NULL;
    const char *stray = strstr(end ? end : text, "\n[test]");
    if (!stray && !end)
        stray = strstr(text, "\n[config]");
    if (stray) {
        advance(&parser->where, text, stray + 1);
        diagnose(parser->diagnostics, parser->where,
                 "this section is outside the first " OPENING " ... " CLOSING " comment");
    } else if (end) {
        start += strlen(OPENING);
        advance(&parser->where, text, start);
        parser->rest = arena_take(parser->arena, g_strndup(start, end - start));
        read_sections(parser);
    }
}

static bool has_loop(const char *source)
{
    static const char *const heads[] = {"for (", "for(", "while (", "while("};
    bool found = false;
    for (gsize i = 0; source && i < G_N_ELEMENTS(heads); i++)
        found |= strstr(source, heads[i]) != NULL;
    return found;
}

const PiglitFile *piglit_file_read(const char *path, Arena *arena, Diagnostics *diagnostics)
{
    char *text = arena_take(arena, file_read_text(path, LIMIT_PIGLIT_BYTES, diagnostics));
    if (!text)
        return NULL;
    guint errors_before = diagnostics->count;
    Parser parser = {.arena = arena,
                     .diagnostics = diagnostics,
                     .file = arena_alloc(arena, PiglitFile, 1),
                     .is_bare = !path_has_extension(path, ".cl"),
                     .where = {path, 1, 1}};
    parser.file->tests = arena_list(arena);
    if (parser.is_bare) {
        parser.rest = text;
        read_sections(&parser);
    } else {
        parser.file->source = text;
        read_comment(&parser, text);
    }
    parser.file->has_loop = has_loop(parser.file->source);
    return diagnostics->count == errors_before ? parser.file : NULL;
}

const Node *piglit_value_joined(const Node *value, Arena *arena)
{
    if (!value)
        return NULL;
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < value->count; i++)
        g_string_append(g_string_append(text, i ? " " : ""), value->items[i]->text);
    return trimmed_scalar(arena, value->where, arena_take(arena, g_string_free(text, FALSE)));
}

Words piglit_value_words(const Node *value, Arena *arena)
{
    GArray *words = g_array_new(FALSE, FALSE, sizeof(Node));
    for (guint i = 0; i < value->count; i++) {
        char *line = arena_take(arena, g_strdup(value->items[i]->text));
        for (char *rest = line, *text; (text = strsep(&rest, BLANKS));) {
            Node word = {.kind = NODE_SCALAR, .where = value->items[i]->where, .text = text};
            word.where.column += text - line;
            if (*text)
                g_array_append_val(words, word);
        }
    }
    gsize count = words->len;
    const Node *first = arena_take(arena, g_array_free(words, FALSE));
    return (Words){first, first ? first + count : NULL, value->where};
}

const Node *words_take(Words *words, const char *wanted, Diagnostics *diagnostics)
{
    if (words_left(words))
        return words->next++;
    diagnose(diagnostics, words->where, "%s is missing", wanted);
    return NULL;
}

bool words_accept(Words *words, const char *word)
{
    bool found = words_left(words) && node_is_word(words->next, word);
    if (found)
        words->next++;
    return found;
}

bool words_take_size(Words *words, const char *wanted, guint64 min, guint64 max, gsize *size,
                     Diagnostics *diagnostics)
{
    const Node *word = words_take(words, wanted, diagnostics);
    if (!word)
        return false;
    char *end;
    errno = 0;
    *size = strtoull(word->text, &end, 0);
    if (g_ascii_isdigit(*word->text) && !*end && !errno && *size >= min && *size <= max)
        return true;
    return diagnose(diagnostics, word->where,
                    "%s must be a whole number from %" G_GUINT64_FORMAT " to %" G_GUINT64_FORMAT
                    ", not '%.64s'",
                    wanted, min, max, word->text);
}

bool words_finish(const Words *words, Diagnostics *diagnostics)
{
    return !words_left(words) ||
           diagnose(diagnostics, words->next->where, "'%.64s' is left over", words->next->text);
}
