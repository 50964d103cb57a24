#include "parallel/ring.h"

/* The inner loop runs 0, 1 and 2 trips. */
kernel void loop_nested(global const int *in, global int *out, global long *trail, int rows)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0);
    int value = in[id];
    for (int row = 0; row < rows; row++) {
        visit(&trail[id], 1);
        for (int column = 0; column < row; column++) {
            value = pass(ring, value) + 100;
            visit(&trail[id], 2);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        visit(&trail[id], 3);
    }
    out[id] = value;
}
