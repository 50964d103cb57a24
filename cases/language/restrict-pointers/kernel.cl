static void add_twice(global int *restrict sum, global const int *restrict term)
{
    *sum += *term;
    *sum += *term;
}

kernel void accumulate(global int *restrict sums, global const int *restrict terms)
{
    size_t i = get_global_id(0);
    add_twice(sums + i, terms + i);
}
