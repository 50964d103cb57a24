#include "parallel/ring.h"

/* The loop goes through the states 0, 2, 1 and 3. */
kernel void switch_in_loop(global const int *in, global int *out, global long *trail, int start)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0), n = get_local_size(0);
    int value = in[id], state = start;
    while (state != 3) {
        switch (state) {
        case 0:
            ring[me] = value;
            state = start + 2;
            break;
        case 1:
            value = ring[n - 1 - me];
            state = start + 3;
            break;
        default:
            barrier(CLK_LOCAL_MEM_FENCE);
            state = start + 1;
        }
        visit(&trail[id], state);
    }
    out[id] = value;
}
