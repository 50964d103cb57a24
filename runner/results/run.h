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
     * run has), "devices", "problems" (each rules out a verdict) and "notes". */
    json_t *header;
    GPtrArray *results;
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
/* By case, variant and device, so that reports do not depend on timing. */
void run_sort(Run *run);

/* `device` is an id, or NULL for all. */
Tally run_tally(const Run *run, const char *device);
/* NULL, or why the run as a whole says nothing of the drivers. */
char *run_missing_verdict(const Run *run);
ExitCode run_exit_code(const Run *run);
