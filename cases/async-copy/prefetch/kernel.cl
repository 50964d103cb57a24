#include "parallel/optional-types.h"

#define ONE(type) prefetch((global const type *)in, id % 3)
#define WIDTHS(type) \
    ONE(type), ONE(type##2), ONE(type##3), ONE(type##4), ONE(type##8), ONE(type##16)

/* Items ask for 0, 1 or 2 elements; the buffer holds two of the widest. */
kernel void prefetches(global const int *in, global int *out)
{
    size_t id = get_global_id(0);
#if defined(TYPES_double)
    WIDTHS(double);
#elif defined(TYPES_half)
    WIDTHS(half);
#else
    WIDTHS(char), WIDTHS(uchar), WIDTHS(short), WIDTHS(ushort), WIDTHS(int), WIDTHS(uint);
    WIDTHS(long), WIDTHS(ulong), WIDTHS(float);
#endif
    out[id] = in[id];
}
