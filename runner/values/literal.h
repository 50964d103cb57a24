/* Numbers as people type them. */
#pragma once

#include "values/scalar.h"

typedef struct {
    guint64 bits;
    long double unrounded; /* of a float, when LITERAL_UNROUNDED asks for it */
} Number;

typedef enum {
    LITERAL_UNROUNDED = 1 << 0,
    LITERAL_MAY_UNDERFLOW = 1 << 1, /* a true result may be too small for its type; no input is */
} LiteralFlags;

/* Returns NULL, or what is wrong as the end of a sentence about the literal. */
const char *literal_parse(const char *text, Scalar scalar, LiteralFlags flags, Number *number);
const char *literal_parse_integer(const char *text, WideInteger *value);
/* Whether values joined by commas also spell one number: "1,234,567" or, with `decimal`, "12,5". */
bool literal_has_commas(const char *text, gsize length, bool decimal);
