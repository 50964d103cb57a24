/* The file that a stored run is: one JSON object a line, only ever appended to.
 *
 *   {"journal": "clconform", "format": 1, "header": {...}, "identity": {...}}
 *   {"result": {...}}     for each result, as it comes
 *   {"end": {...}}        the header again, as it stood when the run finished
 *
 * A last line with no newline was torn by a kill or a full disk, and does not count. */
#pragma once

#include "base/diagnostics.h"
#include "results/run.h"

#define JOURNAL_NAME "journal.jsonl"

typedef struct {
    Run *run;      /* NULL when not even the first line is whole */
    gsize length;  /* of the whole lines */
    bool finished; /* the last of them is an end */
} Journal;

/* False, with a diagnostic, for a file that is damaged or is no journal. */
bool journal_read(Journal *journal, const char *path, Diagnostics *diagnostics);
/* Whether clconform wrote the file, however little of it. */
bool journal_is_ours(const char *path);
void journal_clear(Journal *journal);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Journal, journal_clear)

/* The run in a directory or journal, sorted; an unfinished one has a problem that says so. NULL
 * after a diagnostic. */
Run *journal_load(const char *path, Diagnostics *diagnostics);

json_t *journal_first_record(const Run *run);
json_t *journal_result_record(const Result *result);
json_t *journal_end_record(const Run *run);
