#include "known/gate.h"

#include "base/files.h"
#include "known/expected.h"
#include "known/judge.h"

enum { MOST_STALE_NAMED = 10 };

struct Gate {
    Run *run;
    Arena *arena;
    bool automatic;
    const Known *named;
    Expected expected;
    GHashTable *chosen; /* "root device" -> Known or NULL */
    GPtrArray *files;
    guint stale; /* entries found so far for what no longer exists */
    Diagnostics diagnostics;
};

Gate *gate_new(Run *run, const char *file, bool disabled)
{
    Gate *gate = g_new0(Gate, 1);
    gate->run = run;
    gate->arena = arena_new();
    gate->automatic = !file && !disabled;
    gate->expected = expected_begin(gate->arena, &gate->diagnostics);
    gate->chosen = arena_table(gate->arena);
    gate->files = arena_list(gate->arena);
    if (file && !disabled)
        gate->named = known_read(file, gate->arena, &gate->diagnostics);
    return gate;
}

void gate_free(Gate *gate)
{
    diagnostics_clear(&gate->diagnostics);
    arena_free(gate->arena);
    g_free(gate);
}

const Diagnostics *gate_diagnostics(const Gate *gate)
{
    return &gate->diagnostics;
}

const GPtrArray *gate_files(const Gate *gate)
{
    return gate->files;
}

static void note_stale(Gate *gate, const Known *known, const char *name, const char *variant)
{
    g_autofree char *file = paths_shortened(known->path);
    g_autofree char *title =
        result_title(&(Result){.name = (char *)name, .variant = (char *)variant});
    if (gate->stale++ < MOST_STALE_NAMED)
        run_add_note(gate->run, "%s lists %s, which no longer exists; 'expect --prune' removes it",
                     file, title);
    else
        run_add_note(gate->run,
                     "%s lists more that no longer exists; 'expect --prune --dry-run' shows it all",
                     file);
}

void gate_note_stale_variants(Gate *gate, const Known *known, const Entry *entry)
{
    const GPtrArray *of_case = g_hash_table_lookup(known->failures, entry->name);
    for (guint i = 0; of_case && !entry->error && i < of_case->len; i++) {
        const KnownFailure *failure = of_case->pdata[i];
        bool covers = false;
        for (guint v = 0; !covers && v < entry->variants->len; v++)
            covers = known_covers(failure, entry_variant(entry, v)->name);
        if (!covers)
            note_stale(gate, known, failure->name, failure->variant);
    }
}

const Known *gate_known(Gate *gate, const char *root, json_t *device)
{
    g_autofree char *key = g_strconcat(root ? root : "?", " ", json_get_text(device, "id"), NULL);
    void *found;
    if (g_hash_table_lookup_extended(gate->chosen, key, NULL, &found))
        return found;
    const Known *known =
        gate->automatic && root ? expected_choose(&gate->expected, root, device) : gate->named;
    g_hash_table_insert(gate->chosen, arena_take(gate->arena, g_steal_pointer(&key)),
                        (Known *)known);
    if (!known)
        return NULL;
    g_ptr_array_add(gate->files, (char *)known->path);
    g_autofree char *file = paths_shortened(known->path);
    json_set_text(device, "known_failures", file);
    g_autoptr(GPtrArray) vanished = known_vanished_cases(known, root);
    for (guint i = 0; i < vanished->len; i++)
        note_stale(gate, known, vanished->pdata[i], NULL);

    return known;
}
