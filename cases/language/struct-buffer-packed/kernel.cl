typedef struct __attribute__((packed)) {
    char c;
    long l;
    short s;
    float4 v;
} record;

kernel void update(global const record *in, global record *out)
{
    size_t i = get_global_id(0);
    record r = in[i];
    r.l += r.c;
    r.s *= 2;
    r.v = in[1 - i].v.wzyx;
    out[i] = r;
}
