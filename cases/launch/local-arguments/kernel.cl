kernel void fill_all(local char *bytes, global long *out, local long4 *wide, local short *shorts)
{
    local int variable[31];
    int i = get_global_id(0), me = get_local_id(0), slot = get_local_size(0) - 1 - me;
    bytes[slot] = i;
    wide[slot] = 10 * i;
    shorts[slot] = 100 * i;
    variable[slot] = 1000 * i;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[i] = bytes[slot] + wide[slot].w + shorts[slot] + variable[slot];
}
