typedef struct {
    char before;
    int hits[2];
    short after;
} tally;

/* Four items reach each counter. Subtracting from zero borrows through the whole word. */
kernel void members(global tally *far, global tally *copy_of_near)
{
    local tally near[3];
    int me = get_local_id(0), change = me % 2 ? -1 : 1;
    if (me < 3)
        near[me] = far[me];
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    atomic_add(&far[me % 3].hits[me % 2], change);
    atomic_add(&near[me % 3].hits[me % 2], change);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me < 3)
        copy_of_near[me] = near[me];
}
