/* The structs and typedefs of a source, as far as they can be read without a compiler. Conditions
 * are not evaluated: the first declaration of a name counts. */
#pragma once

#include "values/type.h"

typedef struct {
    gsize aligned; /* 0 for none */
    bool packed;
} Attributes;

typedef struct Declarations Declarations;

/* `text` has no comments. The -D `options` take precedence over its own macros. */
Declarations *declarations_read(const char *text, const char *options, Arena *arena);
/* Of a name such as "real" or "struct item". NULL for a union, or anything else not understood. */
const Type *declarations_find(const Declarations *declarations, const char *name);
Attributes declarations_attributes(const Declarations *declarations, const Type *structure);
