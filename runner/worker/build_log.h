/* Makes a build log name the user's own files, in place of the driver's and our temporary ones. */
#pragma once

#include "plan/plan.h"

/* `sources` are the Source objects, with their text, that the driver got as one program. The
 * working directory must be the one the build ran in. */
char *build_log_rewrite(const char *log, const GPtrArray *sources, const Plan *plan);
