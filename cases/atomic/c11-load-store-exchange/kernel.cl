#ifdef WIDE
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable
#endif

#define RELAXED memory_order_relaxed
#define GROUP memory_scope_work_group

/* Comparison is of bits, so for the float types an expected +0 does not match the stored -0. */
#define EXERCISE(p, seen, verdicts)                                                              \
    atomic_init(p, a);                                                                           \
    seen[0] = atomic_load_explicit(p, RELAXED, GROUP);                                           \
    atomic_store_explicit(p, b, RELAXED, GROUP);                                                 \
    seen[1] = atomic_exchange_explicit(p, a, RELAXED, GROUP);                                    \
    expected = zero;                                                                             \
    verdicts[0] = atomic_compare_exchange_strong_explicit(p, &expected, b, RELAXED, RELAXED,     \
                                                          GROUP);                                \
    seen[2] = expected;                                                                          \
    expected = b;                                                                                \
    verdicts[1] = atomic_compare_exchange_weak_explicit(p, &expected, b, RELAXED, RELAXED,       \
                                                        GROUP);                                  \
    seen[3] = expected;                                                                          \
    verdicts[2] = atomic_compare_exchange_strong_explicit(p, &expected, zero, RELAXED, RELAXED,  \
                                                          GROUP);                                \
    seen[4] = expected;                                                                          \
    seen[5] = expected = atomic_load_explicit(p, RELAXED, GROUP);                                \
    while (!atomic_compare_exchange_weak_explicit(p, &expected, b, RELAXED, RELAXED, GROUP))     \
        continue;                                                                                \
    seen[6] = atomic_load_explicit(p, RELAXED, GROUP)

kernel void load_store_exchange(global const T *values, global T *far, global T *seen_in_global,
                                global T *seen_in_local, global int *verdicts_in_global,
                                global int *verdicts_in_local)
{
    local ATOMIC near;
    T a = values[0], b = values[1], zero = values[2], expected;
    EXERCISE((global ATOMIC *)far, seen_in_global, verdicts_in_global);
    EXERCISE(&near, seen_in_local, verdicts_in_local);
}
