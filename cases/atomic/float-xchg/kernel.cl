kernel void float_xchg(global float *cells, global const float *operands, global float *from_global,
                       global float *from_local, global float *left_in_local)
{
    local float near[6];
    size_t id = get_global_id(0);
    near[id] = cells[id];
    from_global[id] = atomic_xchg(&cells[id], operands[id]);
    from_local[id] = atomic_xchg(&near[id], operands[id]);
    left_in_local[id] = near[id];
}
