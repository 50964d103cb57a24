kernel void mark(global int *out)
{
    atomic_inc(out);
}
