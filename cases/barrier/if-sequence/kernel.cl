#include "parallel/ring.h"

/* The bits of the group id choose among the barriers. */
kernel void if_sequence(global long *trail)
{
    int id = get_global_id(0), group = get_group_id(0);
    visit(&trail[id], 1);
    if (group & 1) {
        barrier(CLK_LOCAL_MEM_FENCE);
        visit(&trail[id], 2);
    }
    if (group & 2) {
        visit(&trail[id], 3);
        barrier(CLK_LOCAL_MEM_FENCE);
        if (group & 1) {
            barrier(CLK_GLOBAL_MEM_FENCE);
            visit(&trail[id], 4);
        }
    }
    visit(&trail[id], 5);
}
