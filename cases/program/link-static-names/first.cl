static constant int own[2] = {10, 0};
extern constant int shared[2];
int from_second(size_t i);

static int helper(size_t i)
{
    return own[i] + 1;
}

kernel void report(global int *out)
{
    size_t zero = get_global_id(0);
    out[0] = helper(zero);
    out[1] = from_second(zero);
    out[2] = shared[zero];
}
