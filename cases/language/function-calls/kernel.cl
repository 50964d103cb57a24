#define RESULT long
#include "language/folded-and-loaded.h"

/* Keeps the calls real. A compiler that does not know the attribute ignores it. */
#define CALLED __attribute__((noinline))

/* Calling conventions pass each of these shapes differently. */
typedef struct { char a, b; } tiny;
typedef struct { float f; int i; float g; } mixed;
typedef struct { long list[9]; } large;

CALLED uchar next_byte(uchar x) { return x + 1; }
CALLED char halve(short x) { return x / 2; }
CALLED bool is_set(bool x) { return x; }
CALLED uchar3 reversed(uchar3 v) { return v.zyx; }
CALLED long16 doubled(long16 v) { return v + v; }
CALLED tiny swapped(tiny t) { return (tiny){t.b, t.a}; }
CALLED mixed scaled(mixed m) { return (mixed){m.f * m.i, m.i, m.g * m.i}; }

CALLED large spoiled(large copy, int at)
{
    copy.list[at] = -copy.list[at];
    return copy;
}

CALLED long weighted(char a, short b, int c, long d, uchar e, ushort f, uint g, ulong h, float i)
{
    return a + 10 * b + 100 * c + 1000 * d + 10000 * e + 100000 * f + 1000000 * g + 10000000 * h +
           100000000 * (long)i;
}

CHECKS(out, one)
{
    *out++ = next_byte(255 * one);
    *out++ = halve(-7.75f * one);
    *out++ = is_set(256 * one);
    *out++ = reversed((uchar3)(1, 2, 3) * (uchar)one).x;
    *out++ = doubled((long16)(one) << 40).sf;
    *out++ = swapped((tiny){one, 2}).b;
    *out++ = scaled((mixed){1.5f, 4 * one, -2.0f}).g;
    *out++ = weighted(one, 2, 3, 4, 5, 6, 7, 8, 9.0f);

    large original = {{one, 2, 3, 4, 5, 6, 7, 8, 9}};
    *out++ = spoiled(original, 8 * one).list[8];
    *out++ = original.list[8];
}
