#include "values/text_values.h"

#include "base/limits.h"

#define BLANKS " \t\r\n\f\v"
#define SEPARATORS BLANKS ",;"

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

/* Spreadsheets write "#N/A" and old C libraries "1.#INF" where a value should be. */
static bool is_failed_value(const Scanner *scanner, const char *hash)
{
    static const char *const cells[] = {"#DIV/0!", "#N/A",  "#NAME?", "#NULL!",
                                        "#NUM!",   "#REF!", "#VALUE!"};
    for (gsize i = 0; i < G_N_ELEMENTS(cells); i++)
        if (g_str_has_prefix(hash, cells[i]))
            return true;
    return hash > scanner->line_start && hash[-1] == '.' && g_ascii_isupper(hash[1]);
}

static bool scanner_next(Scanner *scanner)
{
    const char *at = scanner->word + scanner->length;
    for (; *at && strchr(SEPARATORS "#", *at); at++) {
        if (*at == '#' && is_failed_value(scanner, at))
            break;
        if (*at == '#')
            at += strcspn(at, "\r\n") - 1;
        if (*at == '\n' || (*at == '\r' && at[1] != '\n')) {
            scanner->line++;
            scanner->line_start = at + 1;
        }
    }
    scanner->word = at;
    scanner->length = *at ? 1 + strcspn(at + 1, SEPARATORS "#") : 0;
    return scanner->length > 0;
}

static Position scanner_position(const Scanner *scanner, const char *path)
{
    return (Position){path, scanner->line, scanner->word - scanner->line_start + 1};
}

/* Without the quotes that a CSV writer may put around it. */
static const char *scanner_word(const Scanner *scanner, GString *buffer)
{
    const char *word = scanner->word;
    gsize length = scanner->length, quotes = length > 2 && *word == '"' && word[length - 1] == '"';
    return g_string_append_len(g_string_truncate(buffer, 0), word + quotes, length - 2 * quotes)
        ->str;
}

static bool has_room(const char *text, const char *path, const ValuesBuilder *builder)
{
    /* Most files are too short to need counting: a value and its separator take two bytes. */
    const Type *type = builder->type;
    if ((strlen(text) / 2 + 1) / type->component_count <= LIMIT_TEXT_BYTES / type->size)
        return true;
    gsize words = 0;
    for (Scanner scanner = scanner_begin(text); scanner_next(&scanner);)
        words++;
    return values_have_room(builder, words, POSITION_OF_FILE(path));
}

static bool begins_comma_number(const Scanner *scanner)
{
    const char *word = scanner->word;
    if (word[scanner->length] != ',' || !g_ascii_isdigit(word[scanner->length + 1]) ||
        (word > scanner->line_start && word[-1] == ','))
        return false;
    word += *word == '"';
    return literal_has_commas(word, strcspn(word, BLANKS ";#\""), true);
}

/* Whether the word is followed by an empty cell and then by a value, as in "1,,3". */
static bool precedes_empty_cell(const Scanner *scanner)
{
    const char *at = scanner->word + scanner->length;
    guint separators = 0;
    for (; *at == ',' || *at == ';' || *at == ' ' || *at == '\t'; at++)
        separators += *at == ',' || *at == ';';
    return separators > 1 && !strchr(BLANKS "#", *at);
}

/* What shows whether the commas in "12,5" separate values. */
typedef struct {
    Scanner first; /* of the words in doubt; its line is 0 when there is none */
    guint line;
    gsize lines;
    bool ragged; /* some line does not begin an element */
} Commas;

static void commas_note(Commas *commas, const Scanner *scanner, const ValuesBuilder *builder)
{
    if (scanner->line != commas->line) {
        commas->ragged |= builder->slots != commas->lines++ * builder->type->component_count;
        commas->line = scanner->line;
    }
    if (!commas->first.line && begins_comma_number(scanner))
        commas->first = *scanner;
}

/* They separate values only when something vouches for that: the count, or else that each line
 * then holds one element. */
static bool commas_check(const Commas *commas, const char *path, const ValuesBuilder *builder,
                         gsize count)
{
    gsize elements = count ? count : commas->ragged ? 0 : commas->lines;
    if (!commas->first.line || builder->slots == elements * builder->type->component_count)
        return true;
    g_autofree char *counted =
        count ? g_strdup_printf(" (as several they do not make the count of %zu)", count) : NULL;
    return diagnose(builder->diagnostics, scanner_position(&commas->first, path),
                    "'%.*s' may be one number with a decimal or thousands comma, or several%s; "
                    "write decimals with a point, and put a space between values",
                    (int)MIN(strcspn(commas->first.word, BLANKS ";#"), 64), commas->first.word,
                    counted ? counted : "");
}

Values *text_values_parse(const char *text, const char *path, ValuesBuilder *builder, gsize count)
{
    Diagnostics *diagnostics = builder->diagnostics;
    guint errors_before = diagnostics->count;
    if (!has_room(text, path, builder))
        return NULL;
    g_autoptr(GString) word = g_string_new(NULL);
    Commas commas = {0};
    Scanner scanner = scanner_begin(text);
    while (scanner_next(&scanner) && !diagnostics_suffice(diagnostics, errors_before)) {
        Position where = scanner_position(&scanner, path);
        commas_note(&commas, &scanner, builder);
        values_add_word(builder, scanner_word(&scanner, word), where);
        if (precedes_empty_cell(&scanner))
            diagnose(diagnostics, where, "a value is missing between the separators after '%.64s'",
                     word->str);
    }
    if (!commas_check(&commas, path, builder, count) || diagnostics->count > errors_before)
        return NULL;
    Values *values = values_finish(builder, (Position){path, 1, 1});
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
