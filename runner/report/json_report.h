/* A run as one JSON document: its header, with "results" and "exit_code" added. */
#pragma once

#include "results/run.h"

void json_report_render(const Run *run, GString *out);
