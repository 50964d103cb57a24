/* Pictures of an image that failed, kept with the result so that reports need nothing else. */
#pragma once

#include "worker/execution.h"

/* Adds to the "pictures" detail. */
void evidence_add_pictures(Execution *execution, const Memory *image,
                           const Expectation *expectation, const guint8 *got,
                           FlushingTypes flushing);
