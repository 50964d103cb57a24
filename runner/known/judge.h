/* What known failures say of a result. `known` may be NULL throughout. */
#pragma once

#include "known/known.h"

/* Whether the entry applies to this variant, whatever other entries there are. */
bool known_covers(const KnownFailure *failure, const char *variant);
/* The entry for exactly this result's variant, or NULL. */
KnownFailure *known_find_own(const Known *known, const Result *result);
/* The first pattern that covers it, else the case's entry for all variants, or NULL. */
KnownFailure *known_find_shared(const Known *known, const Result *result);
/* Its own entry, else the shared one. */
const KnownFailure *known_find(const Known *known, const Result *result);

/* "out" covers "out[2-3]". */
bool known_check_covers(const char *listed, const char *failed);
bool known_check_is_listed(const GPtrArray *listed, const char *failed);
bool known_check_failed(const char *listed, const GPtrArray *failed);
/* Whether every outcome of the result, skips aside, is as the entry, or its absence, predicts. */
bool known_accepts(const KnownFailure *failure, const Result *result);
/* As result_describe() does for a result. */
char *known_describe(const KnownFailure *failure);

/* Sets the result's `known`, `unexpected` and `note`. */
void known_judge(const Known *known, Result *result);
