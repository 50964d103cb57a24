#define RESULT int4
#include "language/folded-and-loaded.h"

CHECKS(out, one)
{
    int4 mask = (int4)(0, 1, -1, INT_MIN) * one, yes = (int4)(1, 2, 3, 4), no = -yes;
    char4 bytes = (char4)(127, -128, 0, -2) * (char)one;
    long4 longs = (long4)(0x80000000L, LONG_MIN, -1, LONG_MAX) * one;

    *out++ = mask ? yes : no;
    *out++ = as_uint4(mask) ? yes : no;
    *out++ = mask ? 7 : no;
    *out++ = mask ? 7 : 9;
    *out++ = mask != 0 ? yes : no;
    *out++ = 2 * one ? yes : no;
    *out++ = one - 1 ? yes : 5;
    *out++ = convert_int4(mask ? (float4)(8.0f) : (float4)(6.0f));
    *out++ = convert_int4(bytes ? (char4)(1) : (char4)(2));
    *out++ = convert_int4(longs ? (long4)(1) : (long4)(2));
    *out++ = (int4)(mask.yzw ? yes.xyz : no.xyz, 0);
}
