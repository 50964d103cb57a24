#include "source/declarations.h"

#include "base/limits.h"
#include "base/names.h"
#include "base/text.h"
#include "source/tokens.h"

struct Declarations {
    Arena *arena;
    Tokens tokens;
    guint depth;            /* of structs within structs */
    GHashTable *types;      /* "name" or "struct tag" -> Type */
    GHashTable *attributes; /* Type -> Attributes */
    GHashTable *names;      /* those that structs have been given */
    gsize components;       /* of all the structs so far */
};

static bool take_any(Tokens *tokens, const char *words)
{
    bool found = text_has_word(words, tokens_peek(tokens)) && tokens_at_name(tokens);
    tokens->next += found;
    return found;
}

static void read_attributes(Tokens *tokens, Attributes *attributes)
{
    while (take_any(tokens, "__attribute__ __attribute")) {
        Tokens inside = *tokens;
        tokens_skip(tokens);
        while (inside.next < tokens->next) {
            if (take_any(&inside, "aligned __aligned__") && g_str_equal(tokens_peek(&inside), "("))
                attributes->aligned = tokens_take_number(&inside);
            else if (take_any(&inside, "packed __packed__"))
                attributes->packed = true;
            else
                inside.next++;
        }
    }
    if (attributes->aligned > LIMIT_ALIGNMENT || attributes->aligned & (attributes->aligned - 1))
        attributes->aligned = 0;
}

static void skip_qualifiers(Tokens *tokens, Attributes *attributes)
{
    do
        read_attributes(tokens, attributes);
    while (take_any(tokens, "const volatile global __global local __local constant __constant"));
}

static const Type *read_integer_type(Tokens *tokens)
{
    bool is_unsigned = false;
    const char *width = "int";
    for (const char *word;
         word = tokens_peek(tokens), take_any(tokens, "unsigned signed char short int long");) {
        is_unsigned |= g_str_equal(word, "unsigned");
        if (text_has_word("char short long", word))
            width = word;
    }
    g_autofree char *name = g_strconcat(is_unsigned ? "u" : "", width, NULL);
    return type_builtin(name);
}

static const Type *read_specifier(Declarations *declarations, Attributes *attributes);

/* Returns whether it is a name, with or without array lengths. */
static bool read_declarator(Tokens *tokens, Field *field, Attributes *attributes)
{
    field->name = tokens_take_name(tokens);
    while (tokens_take(tokens, "[")) {
        gsize length = tokens_take_number(tokens);
        if (!length || !tokens_take(tokens, "]") ||
            !g_size_checked_mul(&field->length, field_repeats(field), length) ||
            field->length > LIMIT_STRUCT_COMPONENTS)
            return false;
    }
    read_attributes(tokens, attributes);
    field->aligned = attributes->aligned;
    return field->name != NULL;
}

static bool read_fields(Declarations *declarations, GArray *fields)
{
    Tokens *tokens = &declarations->tokens;
    tokens_take(tokens, "{");
    while (!tokens_take(tokens, "}")) {
        Attributes shared = {0};
        const Type *type = read_specifier(declarations, &shared);
        do {
            Field field = {.type = type};
            Attributes own = shared;
            if (!type || !read_declarator(tokens, &field, &own))
                return false;
            g_array_append_val(fields, field);
        } while (tokens_take(tokens, ","));
        if (!tokens_take(tokens, ";"))
            return false;
    }
    return fields->len > 0;
}

static void declare(Declarations *declarations, const char *name, const Type *type)
{
    if (!g_hash_table_contains(declarations->types, name))
        g_hash_table_insert(declarations->types, (char *)name, (Type *)type);
}

/* A manifest has one namespace for tags and typedef names. */
static const char *unique_name(Declarations *declarations, const char *wish)
{
    const char *name;
    do
        name = name_claim(declarations->names, wish, "_", "", declarations->arena);
    while (type_builtin(name));
    return name;
}

/* Each component takes memory, so the structs share the limit that a manifest's do. */
static bool claim_components(Declarations *declarations, const GArray *fields)
{
    gsize total = declarations->components;
    for (guint i = 0; i < fields->len && total <= LIMIT_STRUCT_COMPONENTS; i++) {
        const Field *field = &g_array_index(fields, Field, i);
        total += field->type->component_count * field_repeats(field);
    }
    if (total <= LIMIT_STRUCT_COMPONENTS)
        declarations->components = total;
    return total <= LIMIT_STRUCT_COMPONENTS;
}

static const Type *read_struct_body(Declarations *declarations, const char *tag,
                                    Attributes *attributes)
{
    Tokens *tokens = &declarations->tokens, after = *tokens;
    tokens_skip(&after);
    GArray *fields = arena_adopt(declarations->arena, g_array_new(FALSE, TRUE, sizeof(Field)),
                                 (GDestroyNotify)g_array_unref);
    bool understood = ++declarations->depth < LIMIT_NESTING && read_fields(declarations, fields);
    declarations->depth--;
    *tokens = after;
    read_attributes(tokens, attributes);
    if (!understood || !claim_components(declarations, fields))
        return NULL;
    const char *wish = tokens_at_name(tokens) ? tokens_peek(tokens) : tag ? tag : "record";
    const Type *type =
        type_struct(declarations->arena, unique_name(declarations, wish), (void *)fields->data,
                    fields->len, attributes->aligned, attributes->packed);
    g_hash_table_insert(declarations->attributes, (Type *)type,
                        arena_take(declarations->arena, g_memdup2(attributes, sizeof *attributes)));
    return type;
}

/* After `struct`, `union` or `enum`. */
static const Type *read_tagged(Declarations *declarations, const char *keyword)
{
    Tokens *tokens = &declarations->tokens;
    Attributes attributes = {0};
    read_attributes(tokens, &attributes);
    const char *tag = tokens_take_name(tokens);
    const char *name = arena_printf(declarations->arena, "%s %s", keyword, tag ? tag : "");
    if (!g_str_equal(tokens_peek(tokens), "{"))
        return declarations_find(declarations, name);
    const Type *type = g_str_equal(keyword, "enum") ? type_builtin("int") : NULL;
    if (g_str_equal(keyword, "struct"))
        type = read_struct_body(declarations, tag, &attributes);
    else
        tokens_skip(tokens);
    declare(declarations, name, type);
    return type;
}

static const Type *read_specifier(Declarations *declarations, Attributes *attributes)
{
    Tokens *tokens = &declarations->tokens;
    skip_qualifiers(tokens, attributes);
    const char *word = tokens_peek(tokens);
    const Type *type = NULL;
    if (take_any(tokens, "struct union enum"))
        type = read_tagged(declarations, word);
    else if (tokens_at_name(tokens) && text_has_word("unsigned signed char short int long", word))
        type = read_integer_type(tokens);
    else if (tokens_take_name(tokens))
        type = declarations_find(declarations, word);
    skip_qualifiers(tokens, attributes);
    return type;
}

static void read_typedef(Declarations *declarations)
{
    Attributes attributes = {0};
    const Type *type = read_specifier(declarations, &attributes);
    do {
        Field named = {0};
        if (read_declarator(&declarations->tokens, &named, &attributes) && !named.length && type)
            declare(declarations, named.name, type);
    } while (tokens_take(&declarations->tokens, ","));
}

Declarations *declarations_read(const char *text, const char *options, Arena *arena)
{
    Declarations *declarations = arena_alloc(arena, Declarations, 1);
    *declarations = (Declarations){
        .arena = arena,
        .tokens = tokens_read(text, options, arena),
        .types = arena_table(arena),
        .attributes =
            arena_adopt(arena, g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref),
        .names = arena_table(arena),
    };
    Tokens *tokens = &declarations->tokens;
    for (const char *word; *(word = tokens_peek(tokens));) {
        if (tokens_take(tokens, "typedef"))
            read_typedef(declarations);
        else if (take_any(tokens, "struct union enum"))
            read_tagged(declarations, word);
        else
            tokens_skip(tokens);
    }
    return declarations;
}

const Type *declarations_find(const Declarations *declarations, const char *name)
{
    const Type *builtin = type_builtin(name);
    return builtin ? builtin : g_hash_table_lookup(declarations->types, name);
}

Attributes declarations_attributes(const Declarations *declarations, const Type *structure)
{
    const Attributes *attributes = g_hash_table_lookup(declarations->attributes, structure);
    return attributes ? *attributes : (Attributes){0};
}
