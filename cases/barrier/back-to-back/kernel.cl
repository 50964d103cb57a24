#include "parallel/ring.h"

/* The regions between these barriers are empty. */
kernel void back_to_back(global const int *in, global int *out, global long *trail)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0), n = get_local_size(0);
    barrier(CLK_LOCAL_MEM_FENCE);
    ring[me] = in[id];
    visit(&trail[id], 1);
    barrier(CLK_LOCAL_MEM_FENCE);
    barrier(CLK_GLOBAL_MEM_FENCE);
    barrier(CLK_LOCAL_MEM_FENCE);
    out[id] = ring[n - 1 - me];
    visit(&trail[id], 2);
    barrier(CLK_GLOBAL_MEM_FENCE);
}
