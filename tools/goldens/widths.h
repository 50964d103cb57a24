/* The parts from which the names of conversions, loads and stores are made. */
#pragma once

#include <mpfr.h>

enum { WIDTH_COUNT = 6, ROUNDING_COUNT = 5 };

typedef struct {
    int lanes;
    const char *suffix; /* in the name of a type or a function */
    const char *buffer; /* that holds this width's results */
} Width;

typedef struct {
    const char *suffix;
    mpfr_rnd_t mode;
} Rounding;

static const Width widths[WIDTH_COUNT] = {
    {1, "", "scalar"}, {2, "2", "vec2"}, {3, "3", "vec3"},
    {4, "4", "vec4"},  {8, "8", "vec8"}, {16, "16", "vec16"},
};

/* The first is the default, for floating-point results. */
static const Rounding roundings[ROUNDING_COUNT] = {
    {"", MPFR_RNDN},     {"_rte", MPFR_RNDN}, {"_rtz", MPFR_RNDZ},
    {"_rtp", MPFR_RNDU}, {"_rtn", MPFR_RNDD},
};
