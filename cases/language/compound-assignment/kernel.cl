#define RESULT long
#include "language/folded-and-loaded.h"

CHECKS(out, one)
{
    uchar uc = 200 * one;
    *out++ = uc += 100;
    *out++ = uc -= 45;
    *out++ = uc /= -1;
    *out++ = uc *= 2.75f;
    *out++ = uc <<= 7;
    *out++ = --uc;
    *out++ = uc++;
    *out++ = uc;

    int i = -17 * one;
    *out++ = i %= 5;
    *out++ = i /= 2u;
    *out++ = i >>= 28;
    *out++ = i |= 0x18;
    *out++ = i &= ~2;
    *out++ = i ^= 0xff;
    *out++ = i += -0.5f;

    bool flag = !one;
    *out++ = flag += 2;
    *out++ = flag ^= 1;

    int cells[3] = {10, 20, 30}, at = one;
    cells[at++] += 5;
    *out++ = at;
    *out++ = cells[1];
    *out++ = i = uc = 0x1234 * one;
    *out++ = (i++, i *= 2, i - 1);
}
