#define EMPTY

#if 0
#error A skipped group is not read,
#include "nor-are-its-headers.h"
#elif defined EMPTY && !defined(UNKNOWN) && UNKNOWN == 0
#define CHOSEN 2
#else
#define CHOSEN 3
#endif

#if (1 << 40) > 0xffffffff && -1 < 0 && -1 > 0u && -7 / 2 == -3
#define WIDE_ARITHMETIC 1
#else
#define WIDE_ARITHMETIC 0
#endif

#if (0 && 1 / 0) || (1 ? 1 : 1 / 0)
#define SHORT_CIRCUIT 1
#endif

#pragma a pragma that nobody knows is ignored
#

kernel void report(global int *out)
{
    *out++ = CHOSEN;
    *out++ = WIDE_ARITHMETIC;
    *out++ = SHORT_CIRCUIT;
}
