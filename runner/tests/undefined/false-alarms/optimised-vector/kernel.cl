kernel void k(global int2 *out, int seven)
{
    *out = (int2)(seven, seven + 1);
}
