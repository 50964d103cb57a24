int4 ask(void)
{
    return convert_int4((ulong4)(get_global_id(0), get_local_id(0), get_group_id(0),
                                 get_local_size(0)));
}

/* Without optimisation the call stays a call. */
kernel void ids_in_function(global int4 *out)
{
    int id = get_global_id(0);
    out[id] = ask();
}
