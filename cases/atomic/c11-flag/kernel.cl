#ifdef EXPLICIT
#define CLEAR(p) atomic_flag_clear_explicit(p, memory_order_relaxed, memory_scope_work_group)
#define SET(p) atomic_flag_test_and_set_explicit(p, memory_order_relaxed, memory_scope_work_group)
#else
#define CLEAR atomic_flag_clear
#define SET atomic_flag_test_and_set
#endif

int race(volatile SPACE atomic_flag *flag)
{
    if (get_local_id(0) == 0)
        CLEAR(flag);
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    bool was_set = SET(flag);
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    return !was_set;
}

/* The specification makes a flag a 32-bit integer. */
kernel void flags(global int *won_first, global int *won_second, SPACE int *storage)
{
    won_first[get_global_id(0)] = race((SPACE atomic_flag *)storage);
    won_second[get_global_id(0)] = race((SPACE atomic_flag *)storage);
}
