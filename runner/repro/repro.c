#include "repro/repro.h"

#include "repro/writer.h"

static GString *new_text(Arena *arena)
{
    return arena_adopt(arena, g_string_new(NULL), text_free_string);
}

static void append_comment_line(GString *c, const char *label, const char *text)
{
    enum { WIDTH = 92 };
    g_autoptr(GString) rest = g_string_new(label);
    c_append_comment_text(rest, text);
    for (const char *at = rest->str; *at; at += strspn(at, " ")) {
        const char *space = strlen(at) > WIDTH ? memrchr(at, ' ', WIDTH) : NULL;
        int length = (int)(space && space[-1] != '\\' ? (gsize)(space - at) : strlen(at));
        g_string_append_printf(c, " * %.*s\n", length, at);
        at += length;
    }
}

static void append_heading(GString *c, const Entry *entry, const char *about)
{
    const char *variant = entry_variant(entry, 0)->name;
    g_string_append(c, "/*\n");
    append_comment_line(c, "Case: ", entry->name);
    if (variant)
        append_comment_line(c, "Variant: ", variant);
    if (about && *about)
        append_comment_line(c, "", about);
    g_string_append(
        c, " *\n"
           " *   cc repro.c -lOpenCL -lm && ./a.out [DEVICE-INDEX]\n"
           " *\n"
           " * Exits 0 when all is well, 1 when the fault shows, and 77 when the device\n"
           " * lacks something. The kernels come first; run_case, at the end, has the steps.\n"
           " * Written by clconform " CLCONFORM_VERSION ".\n"
           " */\n");
}

static char *assemble(const Repro *repro, const Entry *entry, const char *about)
{
    GString *c = g_string_new(NULL);
    append_heading(c, entry, about);
    repro_append_preamble(c, repro);
    g_string_append_printf(c, "\n/* ---- The kernels ---- */\n%s\n/* ---- Helpers ---- */\n\n",
                           repro->files->str);
    repro_append_helpers(c, repro);
    g_string_append_printf(c, "/* ---- The data ---- */\n%s\n/* ---- The steps ---- */\n%s\n",
                           repro->data->str, repro->steps->str);
    repro_append_main(c, repro);
    return g_string_free(c, FALSE);
}

char *repro_write(const Entry *entry, const char *options, GPtrArray *warnings,
                  Diagnostics *diagnostics)
{
    g_autoptr(Arena) arena = arena_new();
    const Case *opened = case_open(&entry->location, arena, diagnostics);
    const Plan *plan =
        opened ? case_plan(opened, entry_variant(entry, 0)->index, PLAN_FULL, arena, diagnostics)
               : NULL;
    if (!plan || diagnostics->count || !plan_generate_data(plan, arena, diagnostics))
        return NULL;
    Repro repro = {
        .arena = arena,
        .diagnostics = diagnostics,
        .warnings = warnings,
        .plan = plan,
        .added_options = options,
        .files = new_text(arena),
        .data = new_text(arena),
        .steps = new_text(arena),
        .needs = arena_table(arena),
        .identifiers = arena_table(arena),
        .defined =
            arena_adopt(arena, g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref),
        .embedded = arena_table(arena),
        .copies = arena_table(arena),
    };
    repro_write_steps(&repro);
    return diagnostics->count ? NULL : assemble(&repro, entry, opened->about);
}
