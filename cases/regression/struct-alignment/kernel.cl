#include "item.h"

/* The launch is rounded up to whole groups, so the last 24 work-items store nothing. */
kernel void store_items(global item *out)
{
    size_t i = get_group_id(0) * 512 + get_local_id(0);
    if (i >= 1000)
        return;
    out[i] = make_item();
}
