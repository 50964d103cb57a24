#include "parallel/ring.h"

/* Items reach the top of the loop by three different paths. */
kernel void loop_divergent_continue(global long *trail, int trips)
{
    int me = get_local_id(0);
    int trip = 0;
    while (trip < trips) {
        barrier(CLK_LOCAL_MEM_FENCE);
        int choice = (me + trip++) % 3;
        if (choice == 0)
            continue;
        visit(trail, 1);
        if (choice == 1)
            continue;
        visit(trail, 2);
    }
    visit(trail, 9);
}
