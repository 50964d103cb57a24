#include "source/tokens.h"

#include "base/limits.h"
#include "source/source_text.h"

#define TOKEN "(\\w+|\"(?:[^\"\\\\\\n]|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)*+'|\\S)"

enum { MOST_ADDED_TOKENS = 1 << 20, DEEPEST_MACRO = 8 };

typedef struct {
    Arena *arena;
    GHashTable *macros; /* name -> its tokens */
    GPtrArray *tokens;
    guint added; /* tokens that came from macros */
} Expander;

/* Each definition is a name, one separator and the replacement. */
static void define_all(Expander *expander, const GPtrArray *definitions)
{
    for (guint i = 0; i < definitions->len; i++) {
        char *name = definitions->pdata[i], *separator = name + strcspn(name, "= \t");
        *separator = '\0';
        if (!g_hash_table_contains(expander->macros, name))
            g_hash_table_insert(expander->macros, name,
                                source_text_find(separator + 1, TOKEN, expander->arena));
    }
}

static void expand(Expander *expander, const GPtrArray *tokens, guint depth)
{
    for (guint i = 0; i < tokens->len; i++) {
        char *token = tokens->pdata[i];
        GPtrArray *replacement = g_hash_table_lookup(expander->macros, token);
        if (!replacement || depth == DEEPEST_MACRO || expander->added > MOST_ADDED_TOKENS) {
            g_ptr_array_add(expander->tokens, token);
            continue;
        }
        expander->added += replacement->len;
        /* As in C, a macro stands for itself within its own replacement. */
        g_hash_table_insert(expander->macros, token, NULL);
        expand(expander, replacement, depth + 1);
        g_hash_table_insert(expander->macros, token, replacement);
    }
}

Tokens tokens_read(const char *text, const char *options, Arena *arena)
{
    Expander expander = {arena, arena_table(arena), arena_list(arena), 0};
    define_all(&expander, source_text_find(options, "(?<!\\S)-D\\s*(\\w+=\\S*)", arena));
    define_all(&expander,
               source_text_find(text, "^[ \\t]*#[ \\t]*define[ \\t]+(\\w+[ \\t].*)", arena));
    const GPtrArray *lines = source_text_find(text, "^[ \\t]*+([^#\\n].*)", arena);
    g_autoptr(GString) code = g_string_new(NULL);
    for (guint i = 0; i < lines->len; i++)
        g_string_append_c(g_string_append(code, lines->pdata[i]), '\n');
    expand(&expander, source_text_find(code->str, TOKEN, arena), 0);
    return (Tokens){expander.tokens, 0};
}

const char *tokens_peek(const Tokens *tokens)
{
    return tokens->next < tokens->all->len ? tokens->all->pdata[tokens->next] : "";
}

bool tokens_at_name(const Tokens *tokens)
{
    return g_ascii_isalpha(*tokens_peek(tokens)) || *tokens_peek(tokens) == '_';
}

bool tokens_take(Tokens *tokens, const char *token)
{
    bool found = g_str_equal(tokens_peek(tokens), token);
    tokens->next += found;
    return found;
}

const char *tokens_take_name(Tokens *tokens)
{
    return tokens_at_name(tokens) ? tokens->all->pdata[tokens->next++] : NULL;
}

static gsize take_sum(Tokens *tokens, guint depth);

static gsize take_factor(Tokens *tokens, guint depth)
{
    if (g_ascii_isdigit(*tokens_peek(tokens)))
        return g_ascii_strtoull(tokens->all->pdata[tokens->next++], NULL, 0);
    gsize value =
        depth < LIMIT_NESTING && tokens_take(tokens, "(") ? take_sum(tokens, depth + 1) : 0;
    return value && tokens_take(tokens, ")") ? value : 0;
}

static gsize take_sum(Tokens *tokens, guint depth)
{
    gsize sum = 0;
    do {
        gsize product = take_factor(tokens, depth);
        while (tokens_take(tokens, "*"))
            product *= take_factor(tokens, depth);
        sum += product;
    } while (tokens_take(tokens, "+"));
    return sum;
}

gsize tokens_take_number(Tokens *tokens)
{
    return take_sum(tokens, 0);
}

void tokens_skip(Tokens *tokens)
{
    int depth = 0;
    for (const char *token; *(token = tokens_peek(tokens));) {
        depth += (strchr("([{", *token) != NULL) - (strchr(")]}", *token) != NULL);
        tokens->next++;
        if (depth <= 0)
            break;
    }
}
