#define CELLS 3968

kernel void fill_and_check(local int *argument, global int *wrong_cells)
{
    local int variable[CELLS];
    int me = get_local_id(0), wrong = 0;
    for (int i = me; i < CELLS; i += 16) {
        argument[i] = i;
        variable[i] = -i;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int i = 15 - me; i < CELLS; i += 16)
        wrong += argument[i] != i || variable[i] != -i;
    wrong_cells[me] = wrong;
}
