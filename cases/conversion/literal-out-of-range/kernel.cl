// C leaves this conversion undefined, and an optimiser made for C may treat it as unreachable.
kernel void out_of_range(global int *before, global int *converted, global int *after)
{
    *before = 1;
    converted[0] = convert_int(1e30f);
    converted[1] = convert_int_rte(1e30f);
    converted[2] = convert_int_rtp(-INFINITY);
    converted[3] = convert_int_rtn(NAN);
    *after = 2;
}
