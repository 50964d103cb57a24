/* Literals, as text data and text goldens hold them. */
#include "support.h"
#include "values/text_values.h"

static char *printed(const Values *values)
{
    GString *text = g_string_new(NULL);
    for (gsize i = 0; i < values->count; i++)
        text_values_append_element(text, values->type, values->bytes + i * values->type->size);
    return g_string_free(text, FALSE);
}

static const Values *parse(const char *text, const Type *type, ValuesRole role, Arena *arena)
{
    g_auto(Diagnostics) diagnostics = {0};
    ValuesBuilder builder = values_begin(type, role, arena, &diagnostics);
    const Values *values = text_values_parse(text, "out.txt", &builder, 0);
    g_assert_true(!values == (diagnostics.count > 0));
    return values;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(Arena) arena = arena_new();
    g_autofree char *text = g_strndup((const char *)data, size);
    ValuesRole role = size % (VALUES_GOLDEN_UNROUNDED + 1);
    for (const Type *const *type = fuzz_types(arena); *type; type++) {
        const Values *values = parse(text, *type, role, arena);
        if (!values)
            continue;
        Rules rules = {.ulp = role == VALUES_GOLDEN_UNROUNDED, .flush = true};
        fuzz_check_golden(&(Expectation){.values = values, .rules = rules});
        g_autofree char *once = printed(values);
        g_autofree char *twice = printed(parse(once, *type, VALUES_INPUT, arena));
        g_assert_cmpstr(once, ==, twice);
    }
    return 0;
}
