#include "results/journal.h"

#include "base/files.h"

static const char signature[] = "{\"journal\":\"clconform\",";

typedef struct {
    Journal *journal;
    GHashTable *positions; /* a result's key -> its index */
    Position where;
    Diagnostics *diagnostics;
} Reader;

json_t *journal_first_record(const Run *run)
{
    return json_pack("{s:s, s:i, s:O, s:O?}", "journal", "clconform", "format", RUN_FORMAT,
                     "header", run->header, "identity", run->identity);
}

json_t *journal_result_record(const Result *result)
{
    return json_pack("{s:o}", "result", result_to_json(result));
}

json_t *journal_end_record(const Run *run)
{
    return json_pack("{s:O}", "end", run->header);
}

static bool damaged(const Reader *reader)
{
    return diagnose(reader->diagnostics, reader->where, "this line of the journal is damaged");
}

static bool read_header(const Reader *reader, json_t *header)
{
    static const char *const lists[] = {"devices", "problems", "notes"};
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        if (!json_is_array(json_object_get(header, lists[i])))
            return damaged(reader);
    json_decref(reader->journal->run->header);
    reader->journal->run->header = json_incref(header);
    return true;
}

static bool read_first_record(const Reader *reader, const json_t *record)
{
    gint64 format = json_get_integer(record, "format");
    if (format != RUN_FORMAT)
        return diagnose(reader->diagnostics, POSITION_OF_FILE(reader->where.file),
                        "has format %" G_GINT64_FORMAT "; this clconform reads format %d only",
                        format, RUN_FORMAT);
    Run *run = reader->journal->run = run_new();
    g_autofree char *absolute = g_canonicalize_filename(reader->where.file, NULL);
    run->directory = g_path_get_dirname(absolute);
    run->identity = json_incref(json_object_get(record, "identity"));
    return read_header(reader, json_object_get(record, "header"));
}

static bool stays_inside(const char *path)
{
    g_autofree char *bounded = g_strconcat("/", path, "/", NULL);
    return *path != '/' && !strstr(bounded, "/../");
}

/* A resumed run tries again what gave an error, which a full disk may have caused. */
static bool read_result(const Reader *reader, const json_t *object)
{
    Run *run = reader->journal->run;
    g_autoptr(Result) result = result_from_json(object);
    if (!result || !result->name || !run_device(run, result->device) ||
        (result->outputs && !stays_inside(result->outputs)))
        return damaged(reader);
    g_autofree char *key = result_key(result->name, result->variant, result->device);
    void *position;
    if (!g_hash_table_lookup_extended(reader->positions, key, NULL, &position)) {
        g_hash_table_insert(reader->positions, g_steal_pointer(&key),
                            GUINT_TO_POINTER(run->results->len));
        g_ptr_array_add(run->results, g_steal_pointer(&result));
        return true;
    }
    Result **earlier = (Result **)&run->results->pdata[GPOINTER_TO_UINT(position)];
    if ((*earlier)->status != STATUS_ERROR)
        return diagnose(reader->diagnostics, reader->where, "a second result for %s on %s",
                        result->name, result->device);
    result_free(*earlier);
    *earlier = g_steal_pointer(&result);
    return true;
}

static bool read_line(const Reader *reader, const char *line, gsize length)
{
    g_autoptr(json_t) record = json_loadb(line, length, 0, NULL);
    if (!record)
        return damaged(reader);
    if (!reader->journal->run)
        return read_first_record(reader, record);
    json_t *end = json_object_get(record, "end");
    reader->journal->finished = end != NULL;
    return end ? read_header(reader, end) : read_result(reader, json_object_get(record, "result"));
}

static GBytes *map_journal(const char *path, Diagnostics *diagnostics)
{
    g_autoptr(GBytes) bytes = file_map(path, G_MAXUINT64, diagnostics);
    gsize size = 0;
    const char *text = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    if (size == 0 || memcmp(text, signature, MIN(size, strlen(signature))) == 0)
        return g_steal_pointer(&bytes);
    diagnose(diagnostics, POSITION_OF_FILE(path), "not the journal of a run stored with --out");
    return NULL;
}

bool journal_is_ours(const char *path)
{
    g_auto(Diagnostics) ignored = {0};
    g_autoptr(GBytes) bytes = map_journal(path, &ignored);
    return bytes != NULL;
}

bool journal_read(Journal *journal, const char *path, Diagnostics *diagnostics)
{
    g_autoptr(GBytes) bytes = map_journal(path, diagnostics);
    if (!bytes)
        return false;
    g_autoptr(GHashTable) positions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reader reader = {journal, positions, {path, 1, 1}, diagnostics};
    gsize size;
    const char *text = g_bytes_get_data(bytes, &size);
    for (; journal->length < size; reader.where.line++) {
        const char *line = text + journal->length;
        const char *end = memchr(line, '\n', size - journal->length);
        if (!end)
            break;
        if (!read_line(&reader, line, end - line))
            return false;
        journal->length += end - line + 1;
    }
    return true;
}

void journal_clear(Journal *journal)
{
    g_clear_pointer(&journal->run, run_free);
}

Run *journal_load(const char *path, Diagnostics *diagnostics)
{
    g_autofree char *file =
        path_is_file(path) ? g_strdup(path) : g_build_filename(path, JOURNAL_NAME, NULL);
    g_auto(Journal) journal = {0};
    if (path_is_file(file) && !journal_read(&journal, file, diagnostics))
        return NULL;
    if (!journal.run) {
        diagnose(diagnostics, POSITION_OF_FILE(path),
                 "no run is stored here; 'clconform run --out DIR' stores one");
        return NULL;
    }
    journal.run->unfinished = !journal.finished;
    if (!journal.finished)
        run_add_problem(journal.run, "the run in %s has not finished; 'run --resume' finishes it",
                        path);
    run_sort(journal.run);
    return g_steal_pointer(&journal.run);
}
