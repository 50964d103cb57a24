#define RESULT long
#include "language/folded-and-loaded.h"

enum { WRAPPED = 1 << 34 };
constant long table[] = {1L << 67, 1 << 32};
constant uchar2 vector = (uchar2)(1 << 33, 256 >> 33);

CHECKS(out, one)
{
    *out++ = 1 << 33;
    *out++ = 256 >> 36;
    *out++ = 1u << -1;
    *out++ = WRAPPED;
    *out++ = table[one - 1];
    *out++ = table[one];
    *out++ = vector.x;
    *out++ = vector.y;
}
