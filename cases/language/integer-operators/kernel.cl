#define R T

#define OPERATORS(X) \
    X(sum, a + b) \
    X(difference, a - b) \
    X(product, a * b) \
    X(negated, -a) \
    X(bit_and, a & b) \
    X(bit_or, a | b) \
    X(bit_xor, a ^ b) \
    X(bit_not, ~a) \
    X(shift_left, a << b) \
    X(shift_right, a >> b) \
    X(shift_right_67, a >> 67)

#include "language/every-width.h"
