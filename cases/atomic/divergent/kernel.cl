/* Address and operand are the same in all items, which tempts a vectoriser to do each once. */
kernel void divergent(global int *listed, global int *list, global int *in_uniform_loop,
                      global int *in_divergent_loop, global int *never, int trips)
{
    int id = get_global_id(0);
    if (id % 3 == 0)
        list[atomic_inc(listed)] = id;
    for (int trip = 0; trip < trips; trip++)
        atomic_add(in_uniform_loop, 2);
    for (int trip = 0; trip < id % 4; trip++)
        atomic_dec(in_divergent_loop);
    if (id > 100 * trips)
        atomic_xchg(never, 0);
}
