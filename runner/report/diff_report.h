/* The comparison of two runs, as text. */
#pragma once

#include "results/changes.h"

/* Each pair of devices, those of `new` that have no partner, and what else the runs differ in. */
void diff_report_setup(const Run *old, const Run *new, GHashTable *pairs, GString *out);
/* Unless `verbose`, long lists of what is only new or missing are cut short. */
void diff_report_changes(const Changes *changes, bool verbose, GString *out);
