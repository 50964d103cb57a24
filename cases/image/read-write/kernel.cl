#include "image/kind.h"

kernel void read_and_write(read_write IMAGE picture, global int4 *own, global int *mirrored)
{
    int4 last =
        (int4)((int)get_global_size(0), (int)get_global_size(1), (int)get_global_size(2), 1) - 1;
    write_imagei(picture, AT(HERE), read_imagei(picture, AT(HERE)) + 100);
    atomic_work_item_fence(CLK_IMAGE_MEM_FENCE, memory_order_acq_rel, memory_scope_work_item);
    own[INDEX] = read_imagei(picture, AT(HERE));
    work_group_barrier(CLK_IMAGE_MEM_FENCE);
    mirrored[INDEX] = read_imagei(picture, AT(last - HERE)).x;
}
