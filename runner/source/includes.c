#include "source/includes.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "source/source_text.h"

#define DIRECTIVE "^[ \\t]*#[ \\t]*include"

/* Headers that include each other through a link could be found at places without end. */
enum { MOST_HEADERS = 4096 };

Includes includes_begin(Arena *arena, Diagnostics *diagnostics)
{
    return (Includes){arena,
                      diagnostics,
                      "",
                      arena_list(arena),
                      arena_list(arena),
                      arena_list(arena),
                      arena_list(arena)};
}

void includes_add_root(Includes *includes, const char *directory, const char *place)
{
    Included *root = arena_alloc(includes->arena, Included, 1);
    *root = (Included){.path = directory, .place = place};
    g_ptr_array_add(includes->roots, root);
}

GPtrArray *includes_option_directories(const char *options, Arena *arena)
{
    return source_text_find(options, INCLUDE_OPTION_PATTERN, arena);
}

static bool is_taken(const Includes *includes, const char *place)
{
    for (guint i = 0; i < includes->files->len; i++)
        if (g_str_equal(((const Included *)includes->files->pdata[i])->place, place))
            return true;
    return includes->files->len >= MOST_HEADERS;
}

static void scan(Includes *includes, const char *text, const Included *beside);

/* Returns whether the directory has the file. */
static bool take_from(Includes *includes, const Included *directory, const char *name)
{
    Arena *arena = includes->arena;
    const char *path = arena_printf(arena, "%s/%s", directory->path, name);
    const char *place = arena_take(arena, g_canonicalize_filename(name, directory->place));
    if (!path_is_file(path) || is_taken(includes, place))
        return path_is_file(path);
    char *text = arena_take(arena, file_read_text(path, LIMIT_TEXT_BYTES, includes->diagnostics));
    if (!text)
        return true;
    Included *file = arena_alloc(arena, Included, 1);
    *file = (Included){path, place, text};
    g_ptr_array_add(includes->files, file);
    const Included beside = {.path = arena_take(arena, g_path_get_dirname(path)),
                             .place = arena_take(arena, g_path_get_dirname(place))};
    scan(includes, text, &beside);
    g_ptr_array_add(includes->in_order, file);
    return true;
}

static void take(Includes *includes, const char *name, const Included *beside)
{
    if (g_path_is_absolute(name)) {
        g_ptr_array_add(includes->absolute, (char *)name);
        return;
    }
    bool found = beside && take_from(includes, beside, name);
    for (guint i = 0; !found && i < includes->roots->len; i++)
        found = take_from(includes, includes->roots->pdata[i], name);
}

/* A macro could name any header that the text or the options mention, or that lies at hand. */
static void take_candidates(Includes *includes, const char *bare, const Included *beside)
{
    const Included *home = beside ? beside : includes->roots->pdata[0];
    g_autoptr(GPtrArray) neighbours = directory_list(home->path);
    g_autofree char *listing = neighbours ? text_list_join(neighbours, " ") : NULL;
    g_autofree char *words = g_strjoin(" ", bare, includes->options, listing, NULL);
    const GPtrArray *names =
        source_text_find(words, "([\\w./-]+\\.(?:h|clh|inc|cl))\\b", includes->arena);
    for (guint i = 0; i < names->len; i++)
        if (!g_path_is_absolute(names->pdata[i]))
            take(includes, names->pdata[i], beside);
}

static void scan(Includes *includes, const char *text, const Included *beside)
{
    const char *bare = source_text_bare(text, includes->arena);
    const GPtrArray *names = source_text_find(
        bare, DIRECTIVE "[ \\t]*(?|\"([^\"\\n]+)\"|<([^>\\n]+)>)", includes->arena);
    for (guint i = 0; i < names->len; i++)
        take(includes, names->pdata[i], beside);
    if (source_text_has(bare, DIRECTIVE "[ \\t]+\\w"))
        take_candidates(includes, bare, beside);
}

void includes_scan(Includes *includes, const char *text)
{
    scan(includes, text, NULL);
}

void includes_warn(const Includes *includes, GPtrArray *warnings)
{
    for (guint i = 0; i < includes->absolute->len; i++)
        g_ptr_array_add(warnings,
                        g_strdup_printf("%s is included by an absolute path, so it stays behind",
                                        (char *)includes->absolute->pdata[i]));
}
