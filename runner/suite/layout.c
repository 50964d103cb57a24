#include "suite/layout.h"

#include "base/files.h"

#define CASES "/cases/"

const char *layout_case_name(const char *path)
{
    const char *cases = g_strrstr(path, CASES);
    return cases ? cases + strlen(CASES) : NULL;
}

char *layout_root(const char *path)
{
    const char *name = layout_case_name(path);
    return name ? g_strndup(path, name - strlen(CASES) - path) : NULL;
}

const char *layout_fixtures(const char *root, Arena *arena)
{
    const char *fixtures = root ? arena_printf(arena, "%s/fixtures", root) : NULL;
    return fixtures && path_is_directory(fixtures) ? fixtures : NULL;
}
