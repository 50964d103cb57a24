/* The combinations that a manifest's `variants` make, and the manifest as each one sees it. */
#pragma once

#include "base/node.h"

typedef struct Variants Variants;

/* NULL after a diagnostic. A manifest without variants gives one combination, with no name. */
Variants *variants_read(const Node *manifest, Arena *arena, Diagnostics *diagnostics);
/* Says that LIMIT_VARIANT_NODES is passed, and returns false. */
bool variants_report_too_large(Position where, Diagnostics *diagnostics);
guint variants_count(const Variants *variants);
const char *variants_name(const Variants *variants, guint index, Arena *arena);
/* Returns the manifest with its variables replaced, and adds each chosen value's own `requires` to
 * `requirements`. */
const Node *variants_apply(const Variants *variants, guint index, const Node *manifest,
                           GPtrArray *requirements, Arena *arena, Diagnostics *diagnostics);
