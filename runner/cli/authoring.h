/* What `new`, `record` and `repro` have in common. */
#pragma once

#include "cli/fleet.h"

/* Prints the problem, unless it is empty, and returns EXIT_NO_VERDICT. */
int authoring_error(const char *problem);

/* Starts the fleet and chooses its targets. False, after a message, unless all of them loaded. */
bool authoring_start_fleet(Fleet *fleet);
void authoring_warn(const GPtrArray *warnings);
/* The only operand; NULL after a message that asks for one `what`. */
const char *authoring_operand(char **operands, const char *what);
