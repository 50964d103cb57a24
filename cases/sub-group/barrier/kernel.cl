#include "parallel/sub-group.h"

/* The values move on by one lane a trip. */
kernel void barrier_agree(global const int *in, global int *rotated)
{
    GATHER(int, in);
    int want = lanes[(lane + 3) % size];
    for (int trip = 0; trip < 3; trip++) {
        int next = lanes[(lane + 1) % size];
        sub_group_barrier(CLK_LOCAL_MEM_FENCE);
        lanes[lane] = next;
        sub_group_barrier(CLK_LOCAL_MEM_FENCE, memory_scope_sub_group);
    }
    rotated[id] = lanes[lane] == want;
}
