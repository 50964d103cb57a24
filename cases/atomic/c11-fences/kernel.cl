/* No item waits for another, so this needs no guarantee of forward progress. */
kernel void fences(global int *arrived, global int *parts, global int *total)
{
    int id = get_global_id(0), count = get_global_size(0);
    parts[id] = id + 1;
    atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_release, SCOPE);
    int earlier =
        atomic_fetch_add_explicit((global atomic_int *)arrived, 1, memory_order_relaxed, SCOPE);
    if (earlier == count - 1) {
        atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_acquire, SCOPE);
        int sum = 0;
        for (int i = 0; i < count; i++)
            sum += parts[i];
        *total = sum;
    }
}
