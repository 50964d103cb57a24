#include "source/kernel_use.h"

#include "base/text.h"
#include "source/source_text.h"

static const char *past_blanks(const char *at)
{
    return at + strspn(at, " \t\r\n");
}

const char *kernel_body(const char *text, const char *kernel, Arena *arena)
{
    for (const char *at = text; (at = text_find_word(text, at, kernel)); at++) {
        const char *open = past_blanks(at + strlen(kernel));
        const char *body = *open == '(' ? past_blanks(source_text_past_brackets(open)) : "";
        if (*body == '{')
            return arena_take(arena, g_strndup(body, source_text_past_brackets(body) - body));
    }
    return text;
}

static const char *past_members(const char *at)
{
    for (at = past_blanks(at); *at == '[' || *at == '.' || g_str_has_prefix(at, "->");) {
        if (*at == '[') {
            at = source_text_past_brackets(at);
        } else {
            for (at += *at == '.' ? 1 : 2; text_is_word_character(*at);)
                at++;
        }
        at = past_blanks(at);
    }
    return at;
}

/* By the function that the pointer is an argument of. */
static Use use_as_argument(const char *body, const char *at)
{
    for (int depth = 0; at > body && depth >= 0 && *at != ';';) {
        at--;
        depth += (*at == ')') - (*at == '(');
    }
    while (at > body && text_is_word_character(at[-1]))
        at--;
    return g_str_has_prefix(at, "vstore")  ? USE_WRITE
           : g_str_has_prefix(at, "vload") ? USE_READ
                                           : USE_BOTH;
}

static Use use_at(const char *body, const char *name, gsize length)
{
    const char *before = name, *after = past_members(name + length);
    while (before > body && g_ascii_isspace(before[-1]))
        before--;
    bool has_star = before > body && before[-1] == '*';
    if (!has_star && after == past_blanks(name + length))
        return use_as_argument(body, name);
    if (after[0] == '=' && after[1] != '=')
        return USE_WRITE;
    before -= has_star;
    g_autofree char *head = g_strndup(MAX(before, body + 2) - 2, MIN(before - body, 2));
    g_autofree char *tail = g_strndup(after, 3);
    return source_text_has(head, "(\\+\\+|--|(?<!&)&)$") ||
                   source_text_has(tail, "\\A(\\+\\+|--|([-+*/%&|^]|<<|>>)=)")
               ? USE_BOTH
               : USE_READ;
}

Use kernel_use_of(const char *body, const char *pointer)
{
    guint use = 0;
    for (const char *at = body; (at = text_find_word(body, at, pointer)); at++)
        use |= use_at(body, at, strlen(pointer));
    return use ? (Use)use : USE_BOTH;
}

bool kernel_does(const char *text, const char *pattern, const char *name)
{
    g_autofree char *escaped = g_regex_escape_string(name, -1);
    g_autoptr(GString) whole = g_string_new(pattern);
    g_string_replace(whole, "NAME", escaped, 0);
    return source_text_has(text, whole->str);
}

guint kernel_dimensions(const char *text)
{
    static const char *const indices[] = {"", "1", "2"};
    for (guint dimensions = 3; dimensions > 0; dimensions--)
        if (kernel_does(text, "\\bget_(global|local|group)(_linear)?_id\\s*\\(\\s*NAME",
                        indices[dimensions - 1]))
            return dimensions;
    return 0;
}
