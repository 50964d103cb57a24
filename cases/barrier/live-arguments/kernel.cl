typedef struct {
    int count;
    int list[3];
} bundle;

/* Arguments start out equal in all items but are private variables. */
kernel void live_arguments(global const int *in, global int4 *out, bundle settings, int bias)
{
    int id = get_global_id(0), me = get_local_id(0);
    out += id;
    if (me & 1)
        bias += in[id];
    settings.list[me % 3] += me;
    barrier(CLK_LOCAL_MEM_FENCE);
    settings.count++;
    barrier(CLK_LOCAL_MEM_FENCE);
    *out = (int4)(bias, settings.count, settings.list[me % 3], settings.list[(me + 1) % 3]);
}
