/* Values from text, for the tests of whatever reads or compares them. */
#pragma once

#include "values/text_values.h"

/* Property tests draw the same inputs on every run. */
#define TEST_SEED 20260101

static inline guint64 random_bits(GRand *random)
{
    guint64 high = g_rand_int(random);
    return high << 32 | g_rand_int(random);
}

static inline const Values *parsed(Arena *arena, const Type *type, ValuesRole role,
                                   const char *text)
{
    g_auto(Diagnostics) diagnostics = {0};
    ValuesBuilder builder = values_begin(type, role, arena, &diagnostics);
    const Values *values = text_values_parse(text, "test.txt", &builder, 0);
    g_assert_cmpstr(arena_take(arena, diagnostics_join(&diagnostics)), ==, "");
    return values;
}

static inline void assert_holds(const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        g_error("expected \"%s\" in \"%s\"", part, text);
}
