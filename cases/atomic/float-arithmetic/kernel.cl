#ifdef WIDE
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable
#endif

#define RELAXED memory_order_relaxed, memory_scope_work_group
#define UPDATE(p)                                                \
    atomic_fetch_sub_explicit(p + 1, (T)0.25f, RELAXED);         \
    atomic_fetch_min_explicit(p + 2, (T)(-1.5f - me), RELAXED);  \
    atomic_fetch_max_explicit(p + 3, (T)(-1.5f - me), RELAXED);  \
    from_add[me] = atomic_fetch_add_explicit(p, (T)0.5f, RELAXED)

/* Every partial sum is exact, so the order of the items does not matter. */
kernel void float_arithmetic(global T *far, global T *copy_of_near, global T *from_add)
{
    local ATOMIC near[4];
    int me = get_local_id(0);
    if (me < 4)
        atomic_init(near + me, far[me]);
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    UPDATE(near);
    UPDATE((global ATOMIC *)far);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me < 4)
        copy_of_near[me] = atomic_load_explicit(near + me, RELAXED);
}
