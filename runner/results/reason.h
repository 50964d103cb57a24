/* A failure in one line. */
#pragma once

#include "results/result.h"

/* Drawn from the message of the result's first outcome that has one; never empty. */
char *reason_from_result(const Result *result);
