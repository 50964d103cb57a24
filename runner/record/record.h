/* Turns a recording into golden files: all of them, or none. */
#pragma once

#include "record/recording.h"
#include "results/run.h"

/* Says on standard output what it does and why. `scratch` is a directory for its own use. */
ExitCode record_goldens(const Recording *recording, const char *case_directory, const char *scratch,
                        bool replace);
