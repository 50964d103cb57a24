#include "parallel/ring.h"

/* Items run different numbers of trips, and some run none. */
kernel void loop_strided(global int *out, int rounds, int count)
{
    local int table[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0);
    int n = get_local_size(0), group = get_group_id(0);
    int sum = 0;
    for (int round = 1; round <= rounds; round++) {
        for (int i = me; i < count; i += n)
            table[i] = round * i + group;
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int i = me; i < count; i += n)
            sum += table[count - 1 - i];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    out[id] = sum;
}
