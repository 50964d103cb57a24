typedef struct {
    short id;
    uchar3 colour;
} part;

typedef struct {
    char tag;
    part parts[2];
    int weight __attribute__((aligned(16)));
    float3 place;
} record;

kernel void update(global const record *in, global record *out)
{
    size_t i = get_global_id(0);
    record r = in[i];
    r.parts[i] = r.parts[1 - i];
    r.weight += r.tag;
    r.place.z = r.parts[i].colour.z;
    out[i] = r;
}
