/* 1,016 bytes, which leaves 8 for the pointer. */
typedef struct { long cells[127]; } block;

kernel void receive(block b, global long *out)
{
    size_t i = get_global_id(0);
    out[i] = b.cells[126 - i];
}
