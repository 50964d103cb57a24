/* A printf golden, then the output of each launch, with form feeds between them. */
#include "base/text.h"
#include "compare/printed.h"
#include "support.h"

enum { MAX_LAUNCHES = 4 };

static bool matches(const char *golden, char **outputs, guint count, gsize any_order)
{
    g_autoptr(Arena) arena = arena_new();
    Printed launches[MAX_LAUNCHES];
    for (guint i = 0; i < count; i++)
        launches[i] =
            (Printed){arena_take(arena, text_printable(outputs[i], -1)), any_order >> i & 1};
    g_auto(Difference) difference = difference_begin();
    bool same = compare_printed(golden, launches, count, &difference);
    g_assert_true(same == (difference.text->len == 0));
    return same;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup((const char *)data, size);
    g_auto(GStrv) parts = g_strsplit(text, "\f", MAX_LAUNCHES + 1);
    if (!*parts)
        return 0;
    guint count = g_strv_length(parts) - 1;
    g_assert_true(matches(parts[0], parts, 1, size));
    if (matches(parts[0], parts + 1, count, 0))
        g_assert_true(matches(parts[0], parts + 1, count, size));
    else
        matches(parts[0], parts + 1, count, size);
    return 0;
}
