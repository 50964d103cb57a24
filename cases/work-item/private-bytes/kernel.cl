/* A compiler fills the array with one copy of three bytes, which is no whole word. */
kernel void private_bytes(global int *out, int slot)
{
    int id = get_global_id(0), me = get_local_id(0);
    char bytes[3] = {1, 2, 3};
    bytes[me % 3] = 9;
    out[id] = bytes[slot];
}
