/* Data that is computed rather than listed, the same on every host. */
#pragma once

#include "values/values.h"

/* A generator's parameter, read both ways so that it serves any component of a struct. */
typedef struct {
    long double real;
    WideInteger integer;
    bool is_integer;
} Parameter;

typedef struct {
    enum { GENERATE_RANGE, GENERATE_RANDOM } kind;
    Parameter start, step; /* range */
    Parameter min, max;    /* random */
    bool has_bounds;       /* without them: all of an integer type, and [0, 1] for floats */
    guint64 seed;
    ValuesRole role;
    Values *values; /* its type and count are set; running the generator gives it its bytes */
} Generator;

/* Returns NULL, or what is wrong with the literal. */
const char *parameter_parse(const char *text, Parameter *parameter);
/* Returns NULL, or why the generator cannot give that many elements. Takes no time by `count`. */
const char *generator_check(const Generator *generator);
/* False when memory runs out. */
bool generator_run(const Generator *generator, Arena *arena);
