#include "base/arena.h"

typedef struct {
    void *object;
    GDestroyNotify destroy;
} Owned;

struct Arena {
    GArray *owned;
};

Arena *arena_new(void)
{
    Arena *arena = g_new(Arena, 1);
    arena->owned = g_array_sized_new(FALSE, FALSE, sizeof(Owned), 64);
    return arena;
}

void arena_free(Arena *arena)
{
    for (guint i = arena->owned->len; i-- > 0;) {
        const Owned *owned = &g_array_index(arena->owned, Owned, i);
        owned->destroy(owned->object);
    }
    g_array_unref(arena->owned);
    g_free(arena);
}

void *arena_adopt(Arena *arena, void *object, GDestroyNotify destroy)
{
    Owned owned = {object, destroy};
    if (object)
        g_array_append_val(arena->owned, owned);
    return object;
}

void *arena_take(Arena *arena, void *g_malloced)
{
    return arena_adopt(arena, g_malloced, g_free);
}

char *arena_printf(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return arena_take(arena, text);
}

GPtrArray *arena_list(Arena *arena)
{
    return arena_adopt(arena, g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
}

GHashTable *arena_table(Arena *arena)
{
    return arena_adopt(arena, g_hash_table_new(g_str_hash, g_str_equal),
                       (GDestroyNotify)g_hash_table_unref);
}
