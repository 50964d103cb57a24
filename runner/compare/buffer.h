/* Compares what a buffer or an image holds with what it should. */
#pragma once

#include "compare/difference.h"
#include "compare/match.h"

/* Returns whether they match. */
bool compare_buffer(const Memory *memory, const Expectation *expectation, const guint8 *got,
                    FlushingTypes flushing, Difference *difference);
