#include "parallel/ring.h"

/* The values come from memory that is then overwritten, so they must be saved. */
kernel void live_vectors(global const int *in, global int8 *out, int trips)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0);
    ring[me] = in[id];
    int x = ring[me];
    bool odd = x & 1;
    char3 bytes = (char3)(x, -x, 1);
    short2 shorts = (short2)(x, 300 * x);
    float3 floats = (float3)(x, 2 * x, 3 * x);
    long16 longs = (long)x + (long16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    for (int trip = 0; trip < trips; trip++) {
        ring[me] = 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        odd = !odd;
        bytes = bytes.yzx;
        shorts = shorts.yx;
        floats = floats.zxy;
        longs = longs.s123456789abcdef0;
    }
    out[id] = (int8)(odd, convert_int3(bytes), shorts.x, (int)floats.x, (int)longs.s0,
                     (int)longs.sf);
}
