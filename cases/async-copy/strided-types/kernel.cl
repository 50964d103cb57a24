#include "parallel/widths.h"

#define BUFFERS(type, n) global const type *in##n, global type *out##n,
#define DECLARE(type, n) local type tile##n[3];
#define FETCH(type, n) fetched = async_work_group_strided_copy(tile##n, in##n, count, 3, fetched);
#define CHANGE(type, n) tile##n[i] += (type)1;
#define STORE(type, n) stored = async_work_group_strided_copy(out##n, tile##n, count, 2, stored);

/* Gathers every third element, adds 1, and scatters to every second. */
kernel void strided_types(EACH_WIDTH(BUFFERS) uint count)
{
    EACH_WIDTH(DECLARE)
    event_t fetched = 0, stored = 0;
    EACH_WIDTH(FETCH)
    wait_group_events(1, &fetched);
    for (size_t i = get_local_id(0); i < count; i += get_local_size(0)) {
        EACH_WIDTH(CHANGE)
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    EACH_WIDTH(STORE)
    wait_group_events(1, &stored);
}
