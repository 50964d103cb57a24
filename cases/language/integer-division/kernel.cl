#define R T

#define OPERATORS(X) \
    X(quotient, a / b) \
    X(remainder_swapped, b % (a | (T)1)) \
    X(over_7, a / (T)7) \
    X(over_8, a / (T)8) \
    X(modulo_10, a % (T)10) \
    X(modulo_4, a % (T)4)

#include "language/every-width.h"
