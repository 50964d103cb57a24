/* The kernels of a case, to be kept with a failure so that reports need nothing but the run. */
#pragma once

#include "base/json.h"
#include "suite/case.h"

/* A list of {"name", "text"}; long files are cut. */
json_t *excerpt_sources(const CaseLocation *location, guint variant);
