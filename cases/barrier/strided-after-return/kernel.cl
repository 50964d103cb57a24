#include "parallel/ring.h"

/* Only some items enter the loop, so its entry is no place for the group to meet. */
kernel void strided_after_return(global int *out, int idle, int count)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0);
    int n = get_local_size(0), group = get_group_id(0);
    if (group == idle)
        return;
    for (int i = me; i < count; i += n)
        ring[i] = 100 + i;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int i = me; i < count; i += n)
        out[id] += ring[count - 1 - i];
}
