/* Fills memory that has no initial data with values that its goldens do not accept, and guard zones
 * with bytes that no other buffer's guard zones hold. */
#pragma once

#include "compare/match.h"

void poison_fill(const Memory *memory, guint8 *bytes);
/* Whether a component of `memory`, seen as `type`, still holds its poison. */
bool poison_remains(const Memory *memory, const Type *type, gsize element, gsize component,
                    guint64 got);

/* `salt` differs between zones, so that copying one over another shows. */
void guard_fill(guint8 *zone, gsize size, guint salt);
/* Whether the zone was written; if so, its first and last changed byte. */
bool guard_damaged(const guint8 *zone, gsize size, guint salt, gsize *first, gsize *last);
