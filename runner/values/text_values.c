#include "values/text_values.h"

#include "base/limits.h"

#define SEPARATORS " \t\r\n\f\v,;"

typedef struct {
    const char *word; /* the current one */
    gsize length;
    const char *line_start;
    guint line;
} Scanner;

static Scanner scanner_begin(const char *text)
{
    return (Scanner){.word = text, .line_start = text, .line = 1};
}

static bool scanner_next(Scanner *scanner)
{
    const char *at = scanner->word + scanner->length;
    for (; *at && strchr(SEPARATORS "#", *at); at++) {
        if (*at == '#')
            at += strcspn(at, "\r\n") - 1;
        if (*at == '\n' || (*at == '\r' && at[1] != '\n')) {
            scanner->line++;
            scanner->line_start = at + 1;
        }
    }
    scanner->word = at;
    scanner->length = strcspn(at, SEPARATORS "#");
    return scanner->length > 0;
}

static Position scanner_position(const Scanner *scanner, const char *path)
{
    return (Position){path, scanner->line, scanner->word - scanner->line_start + 1};
}

/* Whether the word begins "12,5": two runs of digits joined by a comma, and no third. */
static bool begins_comma_pair(const Scanner *scanner)
{
    const char *comma = scanner->word + scanner->length;
    if (*comma != ',' || !g_ascii_isdigit(comma[-1]) || !g_ascii_isdigit(comma[1]))
        return false;
    const char *end = comma + 1 + strcspn(comma + 1, SEPARATORS "#");
    bool continues_a_list = scanner->word > scanner->line_start && scanner->word[-1] == ',';
    bool list_goes_on = *end == ',' && !g_ascii_isspace(end[1]);
    bool has_point = memchr(scanner->word, '.', end - scanner->word);
    bool thousands = strspn(comma + 1, G_CSET_DIGITS) == 3;
    return !continues_a_list && !list_goes_on && (!has_point || thousands);
}

/* A pair reads as two values only when something vouches for that: the count, or a type of two
 * components with every element written as a pair. */
static bool pairs_are_values(const ValuesBuilder *builder, gsize count, gsize pairs, gsize lines)
{
    gsize components = builder->type->component_count;
    if (count)
        return builder->slots == count * components;
    return components == 2 && builder->slots == 2 * pairs && pairs == lines;
}

Values *text_values_parse(const char *text, const char *path, ValuesBuilder *builder, gsize count)
{
    g_autoptr(GString) word = g_string_new(NULL);
    Scanner first_pair = {0};
    gsize pairs = 0, lines = 0;
    guint errors = 0, last_line = 0;
    for (Scanner scanner = scanner_begin(text); scanner_next(&scanner);) {
        g_string_append_len(g_string_truncate(word, 0), scanner.word, (gssize)scanner.length);
        errors += !values_add_word(builder, word->str, scanner_position(&scanner, path));
        if (errors >= LIMIT_DIAGNOSTICS)
            break;
        if (begins_comma_pair(&scanner) && pairs++ == 0)
            first_pair = scanner;
        lines += scanner.line != last_line;
        last_line = scanner.line;
    }
    if (pairs && !errors && !pairs_are_values(builder, count, pairs, lines)) {
        diagnose(builder->diagnostics, scanner_position(&first_pair, path),
                 "'%.*s' may be one number with a decimal or thousands comma, or two numbers; "
                 "write decimals with a point, and put a space between values",
                 (int)MIN(strcspn(first_pair.word, " \t\r\n;#"), 64), first_pair.word);
        return NULL;
    }
    Values *values = errors ? NULL : values_finish(builder, (Position){path, 1, 1});
    if (values)
        values->text = text;
    return values;
}

char *text_values_comment(const Values *values, gsize slot)
{
    if (!values->text)
        return NULL;
    Scanner scanner = scanner_begin(values->text);
    for (gsize i = 0; i <= slot; i++)
        scanner_next(&scanner);
    const char *comment = scanner.word + strcspn(scanner.word, "#\r\n");
    if (*comment != '#')
        return NULL;
    return g_strstrip(g_strndup(comment + 1, MIN(strcspn(comment + 1, "\r\n"), 200)));
}

void text_values_append_element(GString *text, const Type *type, const guint8 *element)
{
    for (gsize c = 0; c < type->component_count; c++) {
        const Component *component = &type->components[c];
        scalar_append(text, component->scalar,
                      scalar_load(component->scalar, element + component->offset));
        g_string_append_c(text, c + 1 < type->component_count ? ' ' : '\n');
    }
}
