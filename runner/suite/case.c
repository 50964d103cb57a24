#include "suite/case.h"

#include "suite/manifest.h"
#include "suite/piglit.h"
#include "suite/source_file.h"

Case *case_open(const CaseLocation *location, Arena *arena, Diagnostics *diagnostics)
{
    static bool (*const readers[])(Case *, Diagnostics *) = {
        [CASE_DIRECTORY] = manifest_open,
        [CASE_SOURCE_FILE] = source_file_open,
        [CASE_SIGNATURES] = source_file_open,
        [CASE_PIGLIT] = piglit_open,
    };
    Case *opened = arena_alloc(arena, Case, 1);
    *opened = (Case){.arena = arena,
                     .location = location,
                     .tags = arena_list(arena),
                     .variants = arena_list(arena)};
    if (!readers[location->kind](opened, diagnostics))
        return NULL;
    if (opened->variants->len == 0)
        g_ptr_array_add(opened->variants, NULL);
    return opened;
}

Plan *case_plan(const Case *opened, guint variant, PlanDepth depth, Arena *arena,
                Diagnostics *diagnostics)
{
    guint errors_before = diagnostics->count;
    if (variant >= opened->variants->len) {
        diagnose(diagnostics, POSITION_OF_FILE(opened->location->path), "changed during the run");
        return NULL;
    }
    Plan *plan = opened->plan(opened, variant, depth, arena, diagnostics);
    return diagnostics->count == errors_before ? plan : NULL;
}

void case_location_clear(CaseLocation *location)
{
    g_free(location->path);
    g_free(location->root);
}
