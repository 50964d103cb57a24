#define RESULT int4
#include "language/folded-and-loaded.h"

CHECKS(out, one)
{
    int4 v = (int4)(1, -2, 30, 400) * one;
    *out++ = v++;
    *out++ = ++v;
    *out++ = v--;
    *out++ = --v;
    *out++ = v += (char)3;
    *out++ = v -= (int4)(1, 2, 3, 4);
    *out++ = v *= -2;
    *out++ = v /= 4;
    *out++ = v <<= (int4)(0, 1, 2, 33);
    *out++ = v >>= 1;
    *out++ = v %= 7;
    *out++ = v &= 0xff;
    *out++ = v |= 1;
    *out++ = v ^= v.wzyx;
    *out++ = 1000 - v;
    *out++ = v = 7 * one;

    uchar4 bytes = (uchar4)(0, 127, 200, 255) * (uchar)one;
    *out++ = convert_int4(++bytes);
    *out++ = convert_int4((bytes + bytes) >> 1);
    *out++ = convert_int4(--bytes);
}
