#include "suite/source_file.h"

/* A kernel inside a suite sees its fixtures. Only relative paths work on every driver. */
static const char *include_options(const CaseLocation *location, Arena *arena)
{
    if (!location->root)
        return "-I .";
    g_autoptr(GString) up = g_string_new(NULL);
    for (const char *at = location->path + strlen(location->root); (at = strchr(at + 1, '/'));)
        g_string_append(up, "../");
    return arena_printf(arena, "-I . -I %sfixtures", up->str);
}

static Plan *source_file_plan(const Case *opened, guint variant G_GNUC_UNUSED,
                              PlanDepth depth G_GNUC_UNUSED, Arena *arena,
                              Diagnostics *diagnostics G_GNUC_UNUSED)
{
    const CaseLocation *location = opened->location;
    Plan *plan = plan_new(arena, arena_take(arena, g_path_get_dirname(location->path)));
    plan->in_place = true;
    plan->keeps_log = true;
    plan->describes_kernels = location->kind == CASE_SIGNATURES;
    plan->timeout = 10 * DEFAULT_TIMEOUT_SECONDS; /* the file may be of any size */

    Source *source = arena_alloc(arena, Source, 1);
    *source = (Source){.name = location->path, .path = location->path};
    Step *build = plan_add_step(plan, arena, STEP_BUILD, POSITION_OF_FILE(location->path));
    build->options = include_options(location, arena);
    g_ptr_array_add(build->sources, source);
    return plan;
}

bool source_file_open(Case *opened, Diagnostics *diagnostics G_GNUC_UNUSED)
{
    opened->plan = source_file_plan;
    return true;
}
