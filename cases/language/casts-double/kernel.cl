#define RESULT double
#include "language/folded-and-loaded.h"

CHECKS(out, one)
{
    *out++ = (double)(0x20000000000001L * one);
    *out++ = (double)(0x20000000000003L * one);
    *out++ = (double)(0x8000000000000401UL * one);
    *out++ = (double)(UINT_MAX * one);
    *out++ = (float)(0x1.000001p0 * one);
    *out++ = (float)(0x1.0000010000001p0 * one);
    *out++ = (float)(1e300 * one);
    *out++ = (ulong)(0x1.fffffffffffffp63 * one) & 0xffff;
    *out++ = (int)(-2147483648.75 * one);
    *out++ = 0.1f * one;
    *out++ = 0.1 * one;
    *out++ = 0x1p24f * one + 1.0f;
    *out++ = 0x1p24f * one + 1.0;
    *out++ = one / 3.0;
    *out++ = 0x1p-1074 * one;
}
