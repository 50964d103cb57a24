#include "base/names.h"

/* Each name maps to the last number that a namesake got, which keeps the time linear. */
const char *name_claim(GHashTable *taken, const char *wish, const char *before, const char *after,
                       Arena *arena)
{
    const char *name = wish;
    guint number = MAX(GPOINTER_TO_UINT(g_hash_table_lookup(taken, wish)), 1);
    while (g_hash_table_contains(taken, name))
        name = arena_printf(arena, "%s%s%u%s", wish, before, ++number, after);
    g_hash_table_insert(taken, (char *)name, NULL);
    g_hash_table_insert(taken, (char *)wish, GUINT_TO_POINTER(number));
    return name;
}
