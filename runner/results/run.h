/* A run: everything that any report is made from. */
#pragma once

#include "results/result.h"

#define RUN_FORMAT 1

typedef enum {
    EXIT_AS_EXPECTED = 0,
    EXIT_UNEXPECTED = 1,
    EXIT_NO_VERDICT = 2,
} ExitCode;

typedef struct {
    /* "format", "clconform", "started", "seconds", "settings", "planned" (how many results a whole
     * run has), "devices", "problems" (each rules out a verdict), "notes", and the others that
     * docs/regression-gate.md lists. */
    json_t *header;
    GPtrArray *results;
    /* Both are NULL unless the run is stored. */
    char *directory; /* absolute; the results' `outputs` are relative to it */
    json_t *identity;
    bool unfinished; /* it was loaded from a journal that has no end */
} Run;

typedef struct {
    guint statuses[STATUS_COUNT]; /* of the results that are not known failures */
    guint known, flaky, unexpected, total;
} Tally;

Run *run_new(void);
void run_free(Run *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Run, run_free)

void run_add_problem(Run *run, const char *format, ...) G_GNUC_PRINTF(2, 3);
void run_add_note(Run *run, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool run_has_problems(const Run *run);
/* By case, variant and device, so that reports do not depend on timing. */
void run_sort(Run *run);

/* The description of the device with this id, or NULL. */
json_t *run_device(const Run *run, const char *id);
/* A table from result_key() to the run's own Result. */
GHashTable *run_index(const Run *run);

/* `device` is an id, or NULL for all. */
Tally run_tally(const Run *run, const char *device);
/* NULL, or why the results cannot be relied on: a problem, a missing result or a broken case. */
char *run_defect(const Run *run);
/* NULL, or why the run as a whole says nothing of the drivers. */
char *run_missing_verdict(const Run *run);
ExitCode run_exit_code(const Run *run);
