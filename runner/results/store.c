#include "results/store.h"

#include "base/files.h"
#include "results/identity.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct Store {
    Run *run;
    char *path; /* of the journal, as the user would name it */
    int fd;
    int earlier_fd; /* keeps the lock on a journal that was set aside */
    bool failed;
};

static bool cannot(const char *what, const char *path, Diagnostics *diagnostics)
{
    return diagnose(diagnostics, POSITION_OF_FILE(path), "cannot %s: %s", what, g_strerror(errno));
}

static bool lock_journal(Store *store, Diagnostics *diagnostics)
{
    store->fd = open(store->path, O_RDWR | O_CREAT | O_APPEND | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (store->fd < 0)
        return cannot("open", store->path, diagnostics);
    if (flock(store->fd, LOCK_EX | LOCK_NB) != 0)
        return errno == EWOULDBLOCK ? diagnose(diagnostics, POSITION_OF_FILE(store->path),
                                               "another run is writing to it")
                                    : cannot("lock", store->path, diagnostics);
    return journal_is_ours(store->path) ||
           diagnose(diagnostics, POSITION_OF_FILE(store->path),
                    "clconform did not write this file; choose another directory");
}

static Store *store_open(const char *directory, Run *run, Diagnostics *diagnostics)
{
    g_autoptr(Store) store = g_new(Store, 1);
    *store = (Store){run, g_build_filename(directory, JOURNAL_NAME, NULL), -1, -1, false};
    g_free(run->directory);
    run->directory = g_canonicalize_filename(directory, NULL);
    bool opened = g_mkdir_with_parents(directory, 0777) == 0
                      ? lock_journal(store, diagnostics)
                      : cannot("create the directory", directory, diagnostics);
    return opened ? g_steal_pointer(&store) : NULL;
}

void store_free(Store *store)
{
    if (store->fd >= 0)
        close(store->fd);
    if (store->earlier_fd >= 0)
        close(store->earlier_fd);
    g_free(store->path);
    g_free(store);
}

/* Takes the record. False with errno set. */
static bool append(const Store *store, json_t *record)
{
    g_autoptr(GString) line = json_line(record, JSON_REAL_PRECISION(10));
    for (gsize done = 0; done < line->len;) {
        gssize step = TEMP_FAILURE_RETRY(write(store->fd, line->str + done, line->len - done));
        if (step < 0)
            return false;
        done += step;
    }
    return true;
}

/* The first of "stem", "stem.1", "stem.2"... that names nothing in the run's directory. */
static char *unused_path(const Store *store, const char *stem, guint number, const char *suffix)
{
    for (;; number++) {
        const char *directory = store->run->directory;
        char *path = number ? g_strdup_printf("%s/%s.%u%s", directory, stem, number, suffix)
                            : g_strdup_printf("%s/%s%s", directory, stem, suffix);
        if (!path_is_taken(path))
            return path;
        g_free(path);
    }
}

static bool set_earlier_run_aside(Store *store, Diagnostics *diagnostics)
{
    g_autofree char *aside = unused_path(store, "journal", 1, ".jsonl");
    if (rename(store->path, aside) != 0)
        return cannot("set it aside", store->path, diagnostics);
    g_autofree char *shown = paths_shortened(aside);
    run_add_note(store->run, "the run that was stored here before is now %s", shown);
    store->earlier_fd = store->fd;
    return lock_journal(store, diagnostics);
}

static bool begin(Store *store, Diagnostics *diagnostics)
{
    g_autofree char *outputs = unused_path(store, "outputs", 0, "");
    if (mkdir(outputs, 0777) != 0)
        return cannot("create the directory", outputs, diagnostics);
    json_set_text(store->run->header, "outputs", strrchr(outputs, '/') + 1);
    return append(store, journal_first_record(store->run)) ||
           cannot("write", store->path, diagnostics);
}

Store *store_create(const char *directory, Run *run, Diagnostics *diagnostics)
{
    g_autoptr(Store) store = store_open(directory, run, diagnostics);
    if (!store || (lseek(store->fd, 0, SEEK_END) > 0 && !set_earlier_run_aside(store, diagnostics)))
        return NULL;
    return begin(store, diagnostics) ? g_steal_pointer(&store) : NULL;
}

static void take_over(Run *run, Run *stored)
{
    static const char *const kept[] = {"started", "seconds", "outputs"};
    for (gsize i = 0; i < G_N_ELEMENTS(kept); i++)
        json_object_set(run->header, kept[i], json_object_get(stored->header, kept[i]));
    for (guint i = 0; i < stored->results->len; i++)
        if (((Result *)stored->results->pdata[i])->status != STATUS_ERROR)
            g_ptr_array_add(run->results, result_copy(stored->results->pdata[i]));
}

Store *store_resume(const char *directory, Run *run, Diagnostics *diagnostics)
{
    g_autoptr(Store) store = store_open(directory, run, diagnostics);
    g_auto(Journal) journal = {0};
    if (!store || !journal_read(&journal, store->path, diagnostics))
        return NULL;
    g_autofree char *difference =
        journal.run ? identity_difference(journal.run, run, IDENTITY_OF_RUN) : NULL;
    if (difference) {
        diagnose(diagnostics, POSITION_OF_FILE(directory),
                 "cannot resume, since the stored run differs in %s", difference);
        return NULL;
    }
    if (ftruncate(store->fd, (off_t)journal.length) != 0) {
        cannot("write", store->path, diagnostics);
        return NULL;
    }
    if (journal.run)
        take_over(run, journal.run);
    else if (!begin(store, diagnostics))
        return NULL;
    run_add_note(run, "resumed %s, which held %u result%s", directory, run->results->len,
                 plural(run->results->len));
    return g_steal_pointer(&store);
}

char *store_outputs(const Store *store, const char *device, const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    return g_build_filename(store->run->directory, json_get_text(store->run->header, "outputs"),
                            device, valid, NULL);
}

static void fail(Store *store)
{
    store->failed = true;
    run_add_problem(store->run, "cannot write %s: %s", store->path, g_strerror(errno));
}

bool store_add(Store *store, Result *result)
{
    /* The path may have come through JSON, which holds only valid UTF-8. */
    g_autofree char *directory = g_utf8_make_valid(store->run->directory, -1);
    g_autofree char *absolute = result->outputs ? g_utf8_make_valid(result->outputs, -1) : NULL;
    if (absolute && g_str_has_prefix(absolute, directory)) {
        const char *rest = absolute + strlen(directory);
        g_free(result->outputs);
        result->outputs = g_strdup(rest + (*rest == '/'));
    }
    if (!store->failed && !append(store, journal_result_record(result)))
        fail(store);
    return !store->failed;
}

/* Some file systems report a full disk only on a sync, so the results have one before the end. */
void store_finish(Store *store)
{
    if (!store->failed && (fdatasync(store->fd) != 0 ||
                           !append(store, journal_end_record(store->run)) || fdatasync(store->fd)))
        fail(store);
}
