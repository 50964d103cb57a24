/* The `arg_in` and `arg_out` lines of one of piglit's [test] sections. */
#pragma once

#include "base/node.h"
#include "plan/plan.h"

void piglit_read_arguments(const Node *test, Plan *plan, Step *launch, Arena *arena,
                           Diagnostics *diagnostics);
