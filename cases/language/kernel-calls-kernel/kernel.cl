typedef struct { int slope; long start; } line;

/* The change to `shape` must not reach the caller. */
kernel void inner(global long *out, line shape)
{
    int i = get_global_id(0);
    shape.start += shape.slope * i;
    out[i] = shape.start;
}

kernel void outer(global long *out, line shape)
{
    inner(out, shape);
    shape.slope++;
    inner(out + get_global_size(0), shape);
}
