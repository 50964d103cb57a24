/* Turns a table row into the case of a function that works on each component alone. */
#pragma once

#include "reference.h"

typedef struct {
    const char *name; /* of the case and, by default, of the function */
    const char *operands;
    Formula formula; /* or: */
    Reference reference;
    double ulp[REAL_TYPE_COUNT]; /* float, double, half; 0 is correctly rounded */
    double absolute_error;       /* instead of ULPs */
    TypeSet types;               /* by default, the family's */
    Derivation result;

    const char *function;
    const char *about; /* by default, a statement of the accuracy */
    const char *options;
    const char *requires;
    const char *mixed; /* see MIXED in componentwise.cl */

    Reference scalar_reference; /* for a scalar overload that differs from the vector ones */
    Reference stored_reference; /* for a second result, stored through a pointer */
    Derivation scalar_result;
    Derivation stored;

    bool partly_literal;
    bool checks_sizes; /* for some type, the specification allows any value */
    bool moves_bits;   /* not arithmetic, so subnormals survive */
    bool may_always_flush;
    bool compiles_slowly; /* where a driver inlines it, with a software fma, into every lane */
    bool smoke;
} Function;

typedef struct {
    const char *name;
    const char *reference;
    TypeSet types;
    const char *requires;
} Family;

void componentwise_add_cases(const Family *family, const Function *functions, size_t count);
