#define RESULT long
#include "language/folded-and-loaded.h"

CHECKS(out, one)
{
    char c100 = 100 * one, c_minus1 = -one;
    uchar uc200 = 200 * one;
    short s_min = -32768 * one;
    ushort us_max = 65535 * one;
    int minus1 = -one;
    uint u1 = one, u_max = -one;
    long l_minus1 = -one;
    ulong ul1 = one;

    *out++ = c100 + c100;
    *out++ = uc200 * uc200;
    *out++ = -uc200;
    *out++ = ~uc200;
    *out++ = uc200 << 4;
    *out++ = (uc200 + uc200) >> 1;
    *out++ = -s_min;
    *out++ = s_min / c_minus1;
    *out++ = us_max + 1;
    *out++ = c_minus1 == us_max;
    *out++ = c_minus1 < uc200;
    *out++ = minus1 < u1;
    *out++ = l_minus1 < u1;
    *out++ = l_minus1 < ul1;
    *out++ = minus1 == u_max;
    *out++ = minus1 / (u1 + u1);
    *out++ = u_max + u1;
    *out++ = u_max + ul1;
    *out++ = c_minus1 + 0u;
    *out++ = c_minus1 & 0xffffffffffUL;
    *out++ = minus1 >> u1;
    *out++ = u_max << ul1;
    *out++ = one ? minus1 : u1;
    *out++ = sizeof(c100 + c100);
    *out++ = sizeof(+c100);
    *out++ = sizeof(one ? c100 : uc200);
    *out++ = sizeof(one << ul1);
    *out++ = sizeof(ul1 < ul1);
    *out++ = sizeof(ul1 + 1.0f);
}
