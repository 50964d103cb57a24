#define RESULT float
#include "language/folded-and-loaded.h"

CHECKS(out, one)
{
    *out++ = (float)(0x1000001 * one);
    *out++ = (float)(0x1000003 * one);
    *out++ = (float)(INT_MAX * one);
    *out++ = (float)(UINT_MAX * one);
    *out++ = (float)(0x80000081u * one);
    *out++ = (float)(LONG_MIN * one);
    *out++ = (float)(ULONG_MAX * one);
    /* Rounding to double first would make ties of these three. */
    *out++ = (float)(0x4000004000000001L * one);
    *out++ = (float)(-0x4000004000000001L * one);
    *out++ = (float)(0x8000008000000001UL * one);
    *out++ = (float)(uchar)(200 * one);
    *out++ = (float)(one > 0);
    *out++ = (float)(one - 1);
    *out++ = (float)(int)(-0.5f * one);
    *out++ = ((float4)((uchar)(255 * one))).z;
    *out++ = ((float2)(0.5f) + 3 * one).y;
}
