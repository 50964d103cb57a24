#define RESULT long
#include "language/folded-and-loaded.h"

typedef union {
    struct { char c; int i; } padded;
    uchar bytes[8];
} mixed;

static mixed pass_through(mixed value)
{
    return value;
}

CHECKS(out, one)
{
    union { float f; uint u; } number = {-2.0f * one};
    *out++ = number.u;
    number.u = 0x40400000 * one;
    *out++ = (int)number.f;

    union { int4 v; int lanes[4]; } vector = {(int4)(1, 2, 3, 4) * one};
    vector.lanes[2 * one] = 30;
    *out++ = vector.v.z;
    *out++ = vector.lanes[3 * one];

    /* Bytes 1 to 3 are padding in the first member and data in the second. */
    mixed original, copy;
    for (int i = 0; i < 8; i++)
        original.bytes[i] = (i + 1) * one;
    copy = pass_through(original);
    *out++ = copy.bytes[one];
    *out++ = copy.bytes[3];
    *out++ = copy.bytes[7 * one];
}
