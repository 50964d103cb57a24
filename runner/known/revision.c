#include "known/revision.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/yaml_tree.h"
#include "known/judge.h"
#include "known/known_files.h"
#include "known/known_text.h"

typedef struct {
    const RevisionRequest *request;
    Arena *arena;
    Diagnostics *diagnostics;
    GPtrArray *revisions;
} Reviser;

static Revision *revision_of(Reviser *reviser, Known *known, const char *root)
{
    for (guint i = 0; i < reviser->revisions->len; i++)
        if (((Revision *)reviser->revisions->pdata[i])->update.known == known)
            return reviser->revisions->pdata[i];
    const json_t *header = reviser->request->run->header;
    Revision *revision = arena_alloc(reviser->arena, Revision, 1);
    *revision = (Revision){
        .update = {.known = known,
                   .arena = reviser->arena,
                   .whole_cases = json_get_flag(header, "whole_cases") &&
                                  !json_get_flag(header, "failed_fast"),
                   .prune = reviser->request->prune,
                   .changes = arena_list(reviser->arena)},
        .root = root,
        .results = arena_list(reviser->arena),
    };
    g_ptr_array_add(reviser->revisions, revision);
    return revision;
}

/* `results` are those of one case on one device. */
static void revise(Reviser *reviser, KnownFiles *files, GPtrArray *results)
{
    const Result *first = results->pdata[0];
    const char *root = known_files_root(files, first);
    if (!root && !files->named) {
        diagnose(reviser->diagnostics, POSITION_OF_FILE(first->name),
                 "is under no cases/ directory here, so it has no expected/; name a file with "
                 "--expected");
        return;
    }
    Known *known = known_files_find(files, root, run_device(reviser->request->run, first->device));
    if (!known)
        return;
    Revision *revision = revision_of(reviser, known, root);
    known_update_case(&revision->update, results);
    g_ptr_array_extend(revision->results, results, NULL, NULL);
}

static void revise_for_device(Reviser *reviser, KnownFiles *files, const char *id)
{
    const GPtrArray *all = reviser->request->run->results;
    g_autoptr(GPtrArray) of_case = g_ptr_array_new();
    for (guint i = 0; i < all->len && reviser->diagnostics->count == 0; i++) {
        Result *result = all->pdata[i];
        if (g_str_equal(result->device, id))
            g_ptr_array_add(of_case, result);
        bool ends_case =
            i + 1 == all->len || !g_str_equal(result->name, ((Result *)all->pdata[i + 1])->name);
        if (ends_case && of_case->len > 0) {
            revise(reviser, files, of_case);
            g_ptr_array_set_size(of_case, 0);
        }
    }
}

static bool would_be_expected(const Known *known, const Result *result)
{
    g_autoptr(GPtrArray) outcomes = result_outcomes(result);
    for (guint i = 0; i < outcomes->len; i++) {
        Result *outcome = outcomes->pdata[i];
        outcome->name = g_strdup(result->name);
        outcome->variant = g_strdup(result->variant);
        known_judge(known, outcome);
        if (outcome->unexpected)
            return false;
    }
    return true;
}

/* Reads the new text back, since a file that two devices share may not be able to suit both. */
static void verify(Reviser *reviser, const Revision *revision, const char *text)
{
    const char *path = revision->update.known->path;
    const Node *root = yaml_tree_parse(text, path, reviser->arena, reviser->diagnostics);
    const Known *known = root ? known_parse(root, reviser->arena, reviser->diagnostics) : NULL;
    for (guint i = 0; known && i < revision->results->len; i++) {
        const Result *result = revision->results->pdata[i];
        if (would_be_expected(known, result))
            continue;
        g_autofree char *title = result_title(result);
        diagnose(reviser->diagnostics, POSITION_OF_FILE(path),
                 "cannot predict %s on both %s and another device; choose one with --device, or "
                 "give each a file with 'device' under 'match'",
                 title, result->device);
        return;
    }
}

static void compose(Reviser *reviser, Revision *revision)
{
    KnownUpdate *update = &revision->update;
    const Known *known = update->known;
    g_autoptr(GPtrArray) vanished = known_vanished_cases(known, revision->root);
    for (guint i = 0; reviser->request->prune && i < vanished->len; i++)
        known_remove_case(update, vanished->pdata[i]);
    if (known->root && update->changes->len == 0 && update->ran_changes == 0)
        return;
    g_autofree char *original =
        known->root ? file_read_text(known->path, LIMIT_YAML_BYTES, reviser->diagnostics) : NULL;
    g_autoptr(GPtrArray) dropped = g_ptr_array_new_with_free_func(g_free);
    revision->text = arena_take(reviser->arena, known_to_text(known, original, dropped));
    for (guint i = 0; i < dropped->len; i++)
        g_ptr_array_add(update->changes, arena_printf(reviser->arena, "removed  with its entry: %s",
                                                      (char *)dropped->pdata[i]));
    verify(reviser, revision, revision->text);
}

GPtrArray *revisions_make(const RevisionRequest *request, Arena *arena, Diagnostics *diagnostics)
{
    Reviser reviser = {request, arena, diagnostics, arena_list(arena)};
    KnownFiles files = known_files_begin(request->file, arena, diagnostics);
    const json_t *devices = json_object_get(request->run->header, "devices");
    for (size_t i = 0; i < json_array_size(devices); i++) {
        const char *id = json_get_text(json_array_get(devices, i), "id");
        if (!request->devices || g_strv_contains((const char *const *)request->devices, id))
            revise_for_device(&reviser, &files, id);
    }
    for (guint i = 0; diagnostics->count == 0 && i < reviser.revisions->len; i++)
        compose(&reviser, reviser.revisions->pdata[i]);
    return reviser.revisions;
}
