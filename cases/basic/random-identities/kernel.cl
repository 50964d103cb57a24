kernel void identities(global const ulong *a, global const ulong *b, global const ulong *same_b,
                       global int *division_holds, global int *sum_holds)
{
    size_t i = get_global_id(0);
    ulong leftover = a[i] % same_b[i];
    division_holds[i] = a[i] / b[i] * same_b[i] + leftover == a[i] && leftover < b[i];
    sum_holds[i] = a[i] + b[i] == (a[i] ^ same_b[i]) + 2 * (a[i] & same_b[i]);
}
