/* Finds the devices of one run in another, though versions and names have changed. */
#pragma once

#include "results/run.h"

/* A table from the id of a device of `new` to that of its partner in `old`. It borrows the ids. */
GHashTable *pairing_find(const Run *old, const Run *new);
bool pairing_has_old(GHashTable *pairs, const char *id);
