/* Literals, lists of them, and tolerances, as piglit spells and means them. */
#pragma once

#include "plan/plan.h"
#include "suite/piglit_text.h"

/* Takes all of `words` as `count` elements: listed in full, or after `repeat`. NULL after a
 * diagnostic. */
const Values *piglit_read_values(Words words, const Type *type, gsize count, Arena *arena,
                                 Diagnostics *diagnostics);
/* `tolerance` holds the words after that keyword, or is NULL. NULL after a diagnostic. */
const Expectation *piglit_read_expectation(const Values *golden, Words *tolerance, Arena *arena,
                                           Diagnostics *diagnostics);
