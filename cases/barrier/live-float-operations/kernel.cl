/* Each is cheap enough to tempt a driver into computing it again. All arithmetic is exact. */
kernel void live_float_operations(global const int *in, global float4 *before, global float4 *after)
{
    int id = get_global_id(0);
    float x = in[id];
    float negated = -x, magnitude = fabs(3 - x), whole = floor(x * 0.5f);
    before[id] = (float4)(negated, magnitude, whole, negated * x);
    barrier(CLK_LOCAL_MEM_FENCE);
    after[id] = (float4)(fma(negated, x, 1), magnitude + x, whole - x, negated);
}
