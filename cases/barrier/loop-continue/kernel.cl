#include "parallel/ring.h"

/* Two paths lead back to the top of the loop, and they cross different numbers of barriers. */
kernel void loop_continue(global const int *in, global int *out, global long *trail, int trips,
                          int skip)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0);
    int value = in[id], trip = 0;
    while (trip < trips) {
        trip++;
        barrier(CLK_LOCAL_MEM_FENCE);
        visit(&trail[id], 1);
        if (trip & skip)
            continue;
        value = pass(ring, value);
        visit(&trail[id], 2);
    }
    out[id] = value;
}
