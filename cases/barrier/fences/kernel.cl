#include "parallel/ring.h"

/* Only odd items reach the fences, which would be an error for a barrier. */
kernel void fences(global const int *in, global int *out)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0);
    ring[me] = in[id];
    out[id] = 100;
    if (me & 1) {
        write_mem_fence(CLK_LOCAL_MEM_FENCE);
        out[id] += ring[me];
        mem_fence(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
        ring[me] = 2 * out[id];
        read_mem_fence(CLK_GLOBAL_MEM_FENCE);
    }
    out[id] += ring[me];
}
