/* Owns many small objects that all end together, so that plain data needs no destructors. */
#pragma once

#include <glib.h>

typedef struct Arena Arena;

Arena *arena_new(void);
void arena_free(Arena *arena);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Arena, arena_free)

/* Each returns its object, which lives until the arena is freed. */
void *arena_adopt(Arena *arena, void *object, GDestroyNotify destroy);
void *arena_take(Arena *arena, void *g_malloced);
char *arena_printf(Arena *arena, const char *format, ...) G_GNUC_PRINTF(2, 3);
GPtrArray *arena_list(Arena *arena);
GHashTable *arena_table(Arena *arena); /* keyed by strings that it does not own */

#define arena_alloc(arena, Struct, count) ((Struct *)arena_take(arena, g_new0(Struct, count)))
