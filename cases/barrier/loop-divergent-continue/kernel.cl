#include "parallel/ring.h"

/* Items reach the top of the loop by three different paths. */
kernel void loop_divergent_continue(global long *trail, int trips)
{
    int id = get_global_id(0), me = get_local_id(0);
    int trip = 0;
    while (trip < trips) {
        barrier(CLK_LOCAL_MEM_FENCE);
        int choice = (me + trip++) % 3;
        if (choice == 0)
            continue;
        visit(&trail[id], 1);
        if (choice == 1)
            continue;
        visit(&trail[id], 2);
    }
    visit(&trail[id], 9);
}
