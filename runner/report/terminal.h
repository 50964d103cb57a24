/* A run as a person watches it: a live progress line on a terminal, plain lines in a log. */
#pragma once

#include "results/run.h"

#include <stdio.h>

typedef struct {
    FILE *out;
    bool live, colour;
    bool verbose; /* shows logs, and on a terminal every result */
    guint planned, finished, unexpected;
    gint64 started, drawn;
    bool progress_shown;
} Terminal;

Terminal terminal_begin(FILE *out, guint planned, bool verbose);
void terminal_result(Terminal *terminal, const Result *result);
void terminal_tick(Terminal *terminal);
/* Notes and problems, the table by device, and the verdict. */
void terminal_summary(Terminal *terminal, const Run *run);
/* The notes and problems in a run's header. */
void terminal_print_remarks(FILE *out, const json_t *header);
/* Each line of `text`, after `indent`. */
void terminal_print_indented(FILE *out, const char *indent, const char *text);
