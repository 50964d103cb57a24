/* The report files that a command writes, and the options that name them. */
#pragma once

#include "results/run.h"

#include <stdio.h>

typedef struct {
    char *json, *junit, *html;
} Reports;

void reports_add_options(Reports *reports, GOptionContext *context);
/* Where text for people goes: standard error if a report takes standard output. */
FILE *reports_terminal_stream(const Reports *reports);
/* A file that cannot be written becomes a problem of the run. */
void reports_write(const Reports *reports, Run *run);
void reports_clear(Reports *reports);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reports, reports_clear)
