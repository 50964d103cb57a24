/* The results that the specification allows for one call, spelled as one word of a golden. */
#pragma once

#include "value.h"

enum { MAX_CALL_OPERANDS = 8 };

typedef struct {
    const Type *type; /* the function's generic type */
    int count;
    Value operands[MAX_CALL_OPERANDS];
    const void *context;
} Call;

typedef enum {
    NEVER_FLUSHES,
    FLUSHES_WITH_DEVICE, /* where the device lacks subnormals */
    MAY_ALWAYS_FLUSH,
} Flushing;

typedef struct {
    const Type *type; /* of the result */
    double ulp;
    bool has_tolerance; /* in ULPs or otherwise */
    Flushing flushing;
} Rules;

typedef struct Outcome Outcome;

/* Names the allowed results of a call through the allow_ functions. */
typedef void (*Reference)(Outcome *outcome, const Call *call);

/* Asks the reference about the call, and about each way to flush its subnormal operands. */
const char *outcome_word(Reference reference, const Call *call, Rules rules);

const Type *outcome_type(const Outcome *outcome);

void allow_anything(Outcome *outcome);
void allow_integer(Outcome *outcome, Wide integer);
/* This value, whatever the tolerance. */
void allow_exactly(Outcome *outcome, double real);
void allow_value(Outcome *outcome, Value value);
void allow_exactly_if_flushing(Outcome *outcome, double real);
void allow_rounded(Outcome *outcome, mpfr_srcptr exact, mpfr_rnd_t mode);
/* Values within the tolerance of `exact`; with none, its correct rounding. */
void allow_near(Outcome *outcome, mpfr_srcptr exact);

/* Such as "pow(2, -inf)". Each operand has `lanes` components. */
const char *call_text(const char *function, const Call *call, int lanes);
