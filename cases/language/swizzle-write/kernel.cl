#define CHANGE_LANES(v)     \
    (v).s70 = (int2)(1, 2); \
    (v).lo.odd = (v).s07;   \
    (v).s456 = (v).s645;    \
    (v).hi.even.y += 100;   \
    (v).s2++;               \
    (v).s54 *= (int2)(2, 3)

kernel void swizzle(global int8 *in_global, global int8 *in_local, global int8 *in_private,
                    global int3 *three, global char16 *bytes)
{
    local int8 shared;
    int8 own = *in_private;
    shared = *in_local;
    CHANGE_LANES(*in_global);
    CHANGE_LANES(shared);
    CHANGE_LANES(own);
    *in_local = shared;
    *in_private = own;

    three[0].zx = (int2)(7, 8);
    three[1].lo = three[1].zy;
    bytes->odd.hi = (char4)(-1, -2, -3, -4);
    bytes->even = bytes->even.s76543210;
}
