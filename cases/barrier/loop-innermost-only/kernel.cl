#include "parallel/ring.h"

/* Each level does work of its own after the level inside it ends. */
kernel void loop_innermost_only(global const int *in, global int *out, global long *trail,
                                int trips)
{
    int id = get_global_id(0), me = get_local_id(0);
    int sum = in[id];
    for (int a = 0; a < trips; a++) {
        for (int b = 0; b < trips; b++) {
            for (int c = 0; c < trips; c++) {
                barrier(CLK_LOCAL_MEM_FENCE);
                sum += me * (4 * a + 2 * b + c);
            }
            visit(&trail[id], 1 + b);
        }
        visit(&trail[id], 5 + a);
    }
    out[id] = sum;
}
