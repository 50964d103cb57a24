#include "results/merge.h"

#include "base/files.h"
#include "results/identity.h"

enum { MOST_NAMED = 20 };

static gint64 shard_field(const Shard *shard, size_t index)
{
    return json_integer_value(json_array_get(json_object_get(shard->run->header, "shard"), index));
}

static gint64 shard_number(const Shard *shard)
{
    return shard_field(shard, 0);
}

static gint64 shard_total(const Shard *shard)
{
    return shard_field(shard, 1);
}

static int shard_order(const void *a, const void *b)
{
    return (shard_number(a) > shard_number(b)) - (shard_number(a) < shard_number(b));
}

static void check_belongs(const Shard *shard, const Shard *first, Diagnostics *diagnostics)
{
    Position where = POSITION_OF_FILE(shard->path);
    g_autofree char *difference = identity_difference(first->run, shard->run, IDENTITY_OF_SHARDS);
    if (shard_total(shard) != shard_total(first))
        diagnose(diagnostics, where,
                 "is one of %" G_GINT64_FORMAT " shards, but %s is one of %" G_GINT64_FORMAT,
                 shard_total(shard), first->path, shard_total(first));
    else if (difference)
        diagnose(diagnostics, where, "is a shard of another run: it differs from %s in %s",
                 first->path, difference);
}

static void check_finished(const Shard *shard, Diagnostics *diagnostics)
{
    const Run *run = shard->run;
    if (run->unfinished || (run->results->len < json_get_integer(run->header, "planned") &&
                            !json_get_flag(run->header, "failed_fast")))
        diagnose(diagnostics, POSITION_OF_FILE(shard->path),
                 "this shard has not finished; 'run --resume' finishes it");
}

static void check_each_once(const GArray *shards, Diagnostics *diagnostics)
{
    gint64 total = shard_total(&g_array_index(shards, Shard, 0)), wanted = 1;
    for (guint i = 0; i <= shards->len; i++) {
        const Shard *shard = i < shards->len ? &g_array_index(shards, Shard, i) : NULL;
        gint64 number = shard ? shard_number(shard) : total + 1;
        for (; wanted < number && diagnostics->count < MOST_NAMED; wanted++)
            diagnose(diagnostics, POSITION_OF_FILE("merge"),
                     "shard %" G_GINT64_FORMAT "/%" G_GINT64_FORMAT " is missing", wanted, total);
        if (shard && i > 0 && number < wanted)
            diagnose(diagnostics, POSITION_OF_FILE(shard->path),
                     "shard %" G_GINT64_FORMAT "/%" G_GINT64_FORMAT " is doubled: %s is it too",
                     number, total, shard[-1].path);
        wanted = number + 1;
    }
}

bool shards_check(GArray *shards, Diagnostics *diagnostics)
{
    guint errors_before = diagnostics->count;
    g_array_sort(shards, shard_order);
    const Shard *first = &g_array_index(shards, Shard, 0);
    if (shard_number(first) < 1)
        return diagnose(diagnostics, POSITION_OF_FILE(first->path),
                        "is no shard: it was not run with --shard");
    for (guint i = 0; i < shards->len; i++)
        check_belongs(&first[i], first, diagnostics);
    if (diagnostics->count == errors_before)
        check_each_once(shards, diagnostics);
    for (guint i = 0; i < shards->len; i++)
        check_finished(&first[i], diagnostics);
    return diagnostics->count == errors_before;
}

static void add_remarks(Run *run, const Shard *shard, const char *key,
                        void (*add)(Run *, const char *, ...))
{
    const json_t *remarks = json_object_get(shard->run->header, key);
    for (size_t i = 0; i < json_array_size(remarks); i++)
        if (json_is_string(json_array_get(remarks, i)))
            add(run, "%s", json_string_value(json_array_get(remarks, i)));
}

static void note_other_devices(Run *run, const Shard *shard)
{
    const json_t *devices = json_object_get(shard->run->header, "devices");
    for (size_t i = 0; i < json_array_size(devices); i++) {
        const char *id = json_get_text(json_array_get(devices, i), "id");
        const char *name = json_get_text(json_array_get(devices, i), "name");
        if (!g_str_equal(name, json_get_text(run_device(run, id), "name")))
            run_add_note(run, "in %s, %s is %s", shard->path, id, name);
    }
}

Run *shards_join_headers(const GArray *shards)
{
    const Run *first = g_array_index(shards, Shard, 0).run;
    Run *run = run_new();
    json_decref(run->header);
    run->header = json_deep_copy(first->header);
    run->identity = json_deep_copy(first->identity);
    json_object_del(run->header, "shard");
    json_object_del(run->header, "outputs");
    json_object_set_new(run->identity, "shard", json_string("merged")); /* not to be resumed */
    gint64 planned = 0;
    double seconds = 0;
    for (guint i = 0; i < shards->len; i++) {
        const Shard *shard = &g_array_index(shards, Shard, i);
        const json_t *header = shard->run->header;
        planned += json_get_integer(header, "planned");
        seconds += json_number_value(json_object_get(header, "seconds"));
        if (json_get_flag(header, "failed_fast"))
            json_object_set_new(run->header, "failed_fast", json_true());
        add_remarks(run, shard, "problems", run_add_problem);
        add_remarks(run, shard, "notes", run_add_note);
        note_other_devices(run, shard);
    }
    json_object_set_new(run->header, "planned", json_integer(planned));
    json_object_set_new(run->header, "seconds", json_real(seconds));
    json_object_set_new(run->header, "shards", json_integer(shards->len));
    return run;
}

static bool copy_files(const char *from, const char *to, GError **error)
{
    g_autoptr(GPtrArray) names = directory_list(from);
    g_mkdir_with_parents(to, 0777);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *source = g_build_filename(from, names->pdata[i], NULL);
        g_autofree char *target = g_build_filename(to, names->pdata[i], NULL);
        if (!path_is_file(source))
            continue;
        g_autoptr(GMappedFile) file = g_mapped_file_new(source, FALSE, error);
        if (!file || !g_file_set_contents(target, g_mapped_file_get_contents(file),
                                          (gssize)g_mapped_file_get_length(file), error))
            return false;
    }
    return true;
}

/* Leaves `outputs` absolute: in the store if there is one, else in the shard. */
static void carry_outputs(const Shard *shard, Result *result, Run *run, const Store *store)
{
    g_autofree char *relative = g_steal_pointer(&result->outputs);
    g_autofree char *source = g_build_filename(shard->run->directory, relative, NULL);
    const char *inside = strchr(relative, '/');
    if (!inside || !path_is_directory(source)) {
        run_add_note(run, "the outputs of failures are missing from %s", shard->path);
        return;
    }
    g_autoptr(GError) error = NULL;
    result->outputs = store ? store_outputs(store, "", inside) : g_strdup(source);
    if (store && !copy_files(source, result->outputs, &error))
        run_add_problem(run, "%s", error->message);
}

void shards_move_results(const GArray *shards, Run *run, Store *store)
{
    for (guint s = 0; s < shards->len; s++) {
        const Shard *shard = &g_array_index(shards, Shard, s);
        gsize count;
        g_autofree void **results = g_ptr_array_steal(shard->run->results, &count);
        for (gsize i = 0; i < count; i++) {
            Result *result = results[i];
            if (result->outputs)
                carry_outputs(shard, result, run, store);
            if (store)
                store_add(store, result);
            g_ptr_array_add(run->results, result);
        }
    }
}
