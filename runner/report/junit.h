/* A run as JUnit XML: a suite for each device. Its verdict is the gate's, so a known failure shows
 * as skipped, and a known failure that now passes as failed. */
#pragma once

#include "results/run.h"

void junit_render(const Run *run, GString *out);
