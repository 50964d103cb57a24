#include "suite/excerpt.h"

#include "base/files.h"
#include "base/limits.h"

#define EXCERPT_BYTES (16 * KIB) /* for all of a result's sources */

static gsize add_source(json_t *sources, const Source *source, gsize room)
{
    g_auto(Diagnostics) ignored = {0};
    g_autofree char *read = source->text ? NULL : file_read_text(source->path, 16 * MIB, &ignored);
    const char *text = source->text ? source->text : read;
    if (!text)
        return 0;
    gsize length = strnlen(text, room);
    g_autofree char *shown =
        g_strdup_printf("%.*s%s", (int)length, text, text[length] ? "\n(the rest is cut)" : "");
    g_autofree char *name = paths_shortened(source->path);
    json_array_append_new(
        sources, json_pack("{s:o, s:o}", "name", json_text(name), "text", json_text(shown)));
    return length;
}

json_t *excerpt_sources(const CaseLocation *location, guint variant)
{
    g_autoptr(Arena) arena = arena_new();
    g_auto(Diagnostics) ignored = {0};
    const Case *opened = case_open(location, arena, &ignored);
    const Plan *plan = opened ? case_plan(opened, variant, PLAN_OUTLINE, arena, &ignored) : NULL;
    GHashTable *seen = arena_table(arena);
    json_t *sources = json_array();
    gsize room = EXCERPT_BYTES;
    for (guint s = 0; plan && s < plan->steps->len; s++) {
        const Step *step = plan->steps->pdata[s];
        for (guint i = 0; room > 0 && i < step->sources->len; i++) {
            const Source *source = step->sources->pdata[i];
            if (!source_is_il(source) && g_hash_table_add(seen, (char *)source->path))
                room -= add_source(sources, source, room);
        }
    }
    return sources;
}
