#define RESULT long
#include "language/folded-and-loaded.h"

CHECKS(out, one)
{
    int i = one, minus256 = -256 * one;
    long l = one;
    uchar uc = 129 * one;

    *out++ = i << 32;
    *out++ = i << 33;
    *out++ = 1 << (35 * one);
    *out++ = 1u << -one;
    *out++ = 1u << (0x100000002L * one);
    *out++ = minus256 >> 36;
    *out++ = minus256 >> (char)-one;
    *out++ = l << 32;
    *out++ = l << 65;
    *out++ = 1L << (char)(40 * one);
    *out++ = uc << 8;
    *out++ = uc >> 9;
    *out++ = uc >> 33;
    *out++ = (uc <<= 8 * one);
    *out++ = ((uchar2)(129 * one) >> 9).y;
    *out++ = ((uchar4)(129) << 8 * one).w;
    *out++ = ((short3)(-256) >> 20 * one).z;
    *out++ = ((long2)(1) << 97 * one).y;
}
