kernel void inner(global int *out);

kernel void outer(global int *out)
{
    inner(out);
    out[get_global_id(0)] += 100;
}
