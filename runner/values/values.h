/* An array of elements in the device's layout: initial data, or a golden with what it accepts. */
#pragma once

#include "base/diagnostics.h"
#include "values/literal.h"
#include "values/type.h"

typedef enum {
    MARK_ANY = 1 << 0,
    MARK_EXACT = 1 << 1,
    MARK_ALTERNATIVES = 1 << 2,
} Mark;

typedef struct {
    Number number;
    bool needs_flush; /* acceptable only where subnormal operands may be flushed */
} Alternative;

/* A "slot" numbers the stored components: element * component_count + component. */
typedef struct {
    const Type *type;
    gsize count;  /* elements */
    gsize period; /* elements stored; they repeat up to `count` */
    const guint8 *bytes;
    const guint8 *marks;          /* by slot; NULL when no value has one */
    const long double *unrounded; /* by slot; NULL when the bytes say it all */
    GHashTable *alternatives;     /* slot -> GArray of Alternative */
    const char *text;             /* the text file it was read from, for its comments */
} Values;

/* Repeats the first `period` bytes until there are `total`. */
void bytes_repeat(guint8 *bytes, gsize period, gsize total);
/* Writes all `count` elements. */
void values_copy_to(const Values *values, guint8 *destination);

typedef enum {
    VALUES_INPUT,
    VALUES_GOLDEN,
    VALUES_GOLDEN_UNROUNDED, /* for a tolerance, which is measured against all the digits given */
} ValuesRole;

/* Collects components in order. What it allocates belongs to the arena. */
typedef struct {
    const Type *type;
    ValuesRole role;
    gsize slots;
    GArray *bytes, *marks, *unrounded;
    GHashTable *alternatives;
    Arena *arena;
    Diagnostics *diagnostics;
} ValuesBuilder;

ValuesBuilder values_begin(const Type *type, ValuesRole role, Arena *arena,
                           Diagnostics *diagnostics);
/* For a file to ask before it adds that many components. False after a diagnostic. */
bool values_have_room(const ValuesBuilder *builder, guint64 slots, Position where);
Scalar values_next_scalar(const ValuesBuilder *builder);
void values_add_number(ValuesBuilder *builder, Number number, Mark marks);
/* Adds a literal or, in a golden, one of `any`, `=x`, `x|y` and `x~y`. */
bool values_add_word(ValuesBuilder *builder, const char *word, Position where);
/* NULL, with a diagnostic, unless the components make up a positive number of whole elements. */
Values *values_finish(ValuesBuilder *builder, Position where);
