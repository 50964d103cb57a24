/* The scratch copy of a case that a worker builds in. Its files are links to the case's own, until
 * a copy step replaces one. Its name never changes, so a driver sees the same paths in every build.
 */
#pragma once

#include "plan/plan.h"

/* Changes directory to the copy, which `keep` leaves as an earlier process left it. */
bool workspace_enter(const char *directory, const Plan *plan, bool keep, GError **error);
bool workspace_copy(const Step *copy, GError **error);

/* Where a source is to be read from. */
const char *workspace_locate(const Source *source);
