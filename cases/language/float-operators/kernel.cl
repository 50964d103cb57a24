#include "language/optional-types.h"

#define R T

#define OPERATORS(X) \
    X(sum, a + b) \
    X(difference, a - b) \
    X(product, a * b) \
    X(negated, -a) \
    X(a_if_less, a < b ? a : b)

#include "language/every-width.h"
