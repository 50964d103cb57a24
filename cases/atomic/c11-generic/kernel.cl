global atomic_int lasting = ATOMIC_VAR_INIT(300);

void increment(volatile atomic_int *p)
{
    int seen = atomic_load(p);
    while (!atomic_compare_exchange_weak(p, &seen, seen + 1))
        continue;
}

/* Neighbouring items hold pointers into different address spaces. */
kernel void generic_pointers(global int *far, global int *totals)
{
    local atomic_int near;
    int me = get_local_id(0);
    atomic_int *targets[3] = {(global atomic_int *)far, &near, &lasting};
    if (me == 0)
        atomic_store(targets[1], 200);
    barrier(CLK_LOCAL_MEM_FENCE);
    increment(targets[me % 3]);
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    if (me < 3)
        totals[me] = atomic_load(targets[me]);
}
