kernel void reduce(global const int8 *in, global int *out)
{
    int8 v = *in;
    int4 halves = v.lo + v.hi, equal = v.lo == v.hi, positive = v.lo > 0;
    *out++ = halves.x + halves.y + halves.z + halves.w;
    *out++ = v.s0 ^ v.s1 ^ v.s2 ^ v.s3 ^ v.s4 ^ v.s5 ^ v.s6 ^ v.s7;
    *out++ = equal.x || equal.y || equal.z || equal.w;
    *out++ = equal.x && equal.y && equal.z && equal.w;
    *out++ = (positive.x & 1) | (positive.y & 2) | (positive.z & 4) | (positive.w & 8);
}
