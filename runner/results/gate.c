#include "results/gate.h"

#include "base/files.h"

struct Gate {
    Run *run;
    Arena *arena;
    bool automatic;
    const Known *named;
    GHashTable *directories; /* root -> GPtrArray of Known */
    GHashTable *chosen;      /* "root device" -> Known or NULL */
};

static void record_problems(Gate *gate, const Diagnostics *diagnostics)
{
    for (guint i = 0; diagnostics->messages && i < diagnostics->messages->len; i++) {
        g_autofree char *message = paths_shortened(diagnostics->messages->pdata[i]);
        run_add_problem(gate->run, "%s", message);
    }
}

Gate *gate_new(Run *run, const char *file, bool disabled)
{
    Gate *gate = g_new0(Gate, 1);
    gate->run = run;
    gate->arena = arena_new();
    gate->automatic = !file && !disabled;
    gate->directories = arena_table(gate->arena);
    gate->chosen = arena_table(gate->arena);
    g_auto(Diagnostics) diagnostics = {0};
    if (file && !disabled)
        gate->named = known_read(file, gate->arena, &diagnostics);
    record_problems(gate, &diagnostics);
    return gate;
}

void gate_free(Gate *gate)
{
    arena_free(gate->arena);
    g_free(gate);
}

static void note_stale_entries(Gate *gate, const Known *known, const char *root)
{
    g_autoptr(GList) names =
        g_list_sort(g_hash_table_get_keys(known->failures), (GCompareFunc)strcmp);
    g_autofree char *file = paths_shortened(known->path);
    for (const GList *name = names; name; name = name->next) {
        g_autofree char *path = g_build_filename(root ? root : "", "cases", name->data, NULL);
        if (!g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(name->data, G_FILE_TEST_EXISTS))
            run_add_note(gate->run, "%s lists %s, which no longer exists", file,
                         (char *)name->data);
    }
}

static const Known *choose(Gate *gate, const char *root, const json_t *device)
{
    g_auto(Diagnostics) diagnostics = {0};
    GPtrArray *files = g_hash_table_lookup(gate->directories, root);
    if (!files) {
        const char *directory = arena_printf(gate->arena, "%s/expected", root);
        files = known_read_directory(directory, gate->arena, &diagnostics);
        g_hash_table_insert(gate->directories, arena_printf(gate->arena, "%s", root), files);
    }
    const Known *known = known_choose(files, device, &diagnostics);
    record_problems(gate, &diagnostics);
    return known;
}

const Known *gate_known(Gate *gate, const char *root, json_t *device)
{
    g_autofree char *key = g_strconcat(root ? root : "?", " ", json_get_text(device, "id"), NULL);
    void *found;
    if (g_hash_table_lookup_extended(gate->chosen, key, NULL, &found))
        return found;
    const Known *known = gate->automatic && root ? choose(gate, root, device) : gate->named;
    g_hash_table_insert(gate->chosen, arena_take(gate->arena, g_steal_pointer(&key)),
                        (Known *)known);
    if (known) {
        g_autofree char *file = paths_shortened(known->path);
        json_set_text(device, "known_failures", file);
        note_stale_entries(gate, known, root);
    }
    return known;
}
