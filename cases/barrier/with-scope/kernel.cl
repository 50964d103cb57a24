#include "parallel/ring.h"

/* The value moves on by one item through each kind of memory. */
kernel void with_scope(global const int *in, global int *out)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0), n = get_local_size(0);
    ring[me] = in[id];
    work_group_barrier(CLK_LOCAL_MEM_FENCE);
    out[id] = ring[(me + 1) % n];
    work_group_barrier(CLK_GLOBAL_MEM_FENCE, memory_scope_work_group);
    int value = out[id - me + (me + 1) % n];
    work_group_barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE, memory_scope_work_group);
    out[id] = value;
    work_group_barrier(0);
}
