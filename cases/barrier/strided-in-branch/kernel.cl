#include "parallel/ring.h"

/* The items that enter the loop and those that skip it must all reach the code after the branch. */
kernel void strided_in_branch(global int *out, int count)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0);
    int n = get_local_size(0), group = get_group_id(0);
    int sum = 0;
    if (count > 0) {
        for (int i = me; i < count; i += n)
            ring[i] = i + group;
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int i = 0; i < count; i++)
            sum += ring[i];
    }
    if (me < count)
        out[id] = sum;
}
