/* Everything that `clconform run` is told on its command line. */
#pragma once

#include "cli/choice.h"
#include "cli/fleet.h"
#include "cli/reports.h"

typedef struct {
    Choice choice;
    Fleet fleet;
    Reports reports;
    char **build_options;
    char *expected, *out, *rerun_failures;
    gboolean no_expected, resume, fail_fast, verbose, keep_warm;
    int repeat, skip_code;
} RunOptions;

/* False after a message. */
bool run_options_parse(RunOptions *options, char **argv);

/* The command that runs just this task again. */
char *run_options_rerun_command(const RunOptions *options, const Task *task);
void run_options_clear(RunOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RunOptions, run_options_clear)
