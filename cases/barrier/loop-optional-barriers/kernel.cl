#include "parallel/ring.h"

/* Two independent uniform conditions guard barriers in nested loops, and one more follows them. */
kernel void loop_optional_barriers(global long *trail, int trips, int threshold)
{
    int id = get_global_id(0);
    for (int a = 0; a < trips; a++) {
        for (int b = 0; b < trips; b++) {
            visit(&trail[id], 1);
            if (a >= threshold)
                barrier(CLK_LOCAL_MEM_FENCE);
            if (b >= threshold)
                barrier(CLK_GLOBAL_MEM_FENCE);
            visit(&trail[id], 2);
        }
    }
    if (threshold > 0)
        barrier(CLK_LOCAL_MEM_FENCE);
    visit(&trail[id], 3);
}
