typedef struct { uchar a, b, c; } triple;

kernel void store(global uchar *bytes, global short *shorts, global triple *triples)
{
    int i = get_global_id(0);
    bytes[i] = i;
    shorts[i] = -i;
    triples[i] = (triple){3 * i, 3 * i + 1, 3 * i + 2};
}
