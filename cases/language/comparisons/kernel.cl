#include "language/optional-types.h"

#define OPERATORS(X) \
    X(less, a < b) \
    X(less_equal, a <= b) \
    X(greater, a > b) \
    X(greater_equal, a >= b) \
    X(equal, a == b) \
    X(unequal, a != b) \
    X(logical_and, a && b) \
    X(logical_or, a || b) \
    X(logical_not, !a)

#include "language/every-width.h"
