size_t wrapped(uint dimension, size_t shift)
{
    return (get_local_id(dimension) + shift) % get_local_size(dimension);
}

/* The local index of the item that is `shift` further on in every dimension. */
size_t local_index(size_t shift)
{
    return (wrapped(2, shift) * get_local_size(1) + wrapped(1, shift)) * get_local_size(0) +
           wrapped(0, shift);
}

/* Each cell gains 1000 a trip, from another item each time, and ends with its owner. */
kernel void three_dimensions(global int *out, int trips)
{
    local int cells[32];
    size_t id = (get_global_id(2) * get_global_size(1) + get_global_id(1)) * get_global_size(0) +
                get_global_id(0);
    cells[local_index(0)] = id;
    if (trips > 0) {
        for (int trip = 1; trip <= trips; trip++) {
            barrier(CLK_LOCAL_MEM_FENCE);
            cells[local_index(trip)] += 1000;
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    out[id] = cells[local_index(0)];
}
