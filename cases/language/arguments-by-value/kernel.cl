#include "language/optional-types.h"

#define PASTE(a, b) a##b
#define VECTOR(type, width) PASTE(type, width)

kernel void receive(T v1, VECTOR(T, 2) v2, VECTOR(T, 3) v3, VECTOR(T, 4) v4, VECTOR(T, 8) v8,
                    VECTOR(T, 16) v16, global T *out)
{
    out[0] = v1;
    vstore2(v2, 0, out + 1);
    vstore3(v3, 0, out + 3);
    vstore4(v4, 0, out + 6);
    vstore8(v8, 0, out + 10);
    vstore16(v16, 0, out + 18);
}
