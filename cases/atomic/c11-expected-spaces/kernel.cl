#define SWAP(expected, desired)                                                           \
    atomic_compare_exchange_strong_explicit((global atomic_int *)cell, expected, desired, \
                                            memory_order_relaxed, memory_order_relaxed,   \
                                            memory_scope_work_group)

/* The first try of each pair fails and corrects the expected value, so the second succeeds. */
kernel void expected_spaces(global int *cell, global int *in_global, global int *found,
                            global int *verdicts)
{
    local int in_local;
    int in_private = 0;
    in_local = 0;
    verdicts[0] = SWAP(in_global, 6);
    verdicts[1] = SWAP(in_global, 6);
    verdicts[2] = SWAP(&in_local, 7);
    verdicts[3] = SWAP(&in_local, 7);
    verdicts[4] = SWAP(&in_private, 8);
    verdicts[5] = SWAP(&in_private, 8);
    found[0] = in_local;
    found[1] = in_private;
}
