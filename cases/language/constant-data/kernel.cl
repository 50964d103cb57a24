typedef struct { char c; long l; float3 v; short list[3]; } record;

constant uchar byte = 200;
constant short grid[2][3] = {{1, 2, 3}, {4, 5}};
constant int3 triples[2] = {(int3)(1, 2, 3), (int3)(4, 5, 6)};
constant record records[2] = {{1, 2, (float3)(3.0f), {4}},
                              {-5, 1L << 40, (float3)(7.0f, 8.0f, 9.0f), {10, 11, 12}}};
constant char text[] = "constant";
constant int zeros[64] = {0};
constant int mostly_zero[64] = {1, 2};
static constant bool flags[3] = {false, true, false};
extern constant int defined_later;

kernel void read_constants(global long *out, int one)
{
    constant int in_kernel[3] = {70, 80, 90};

    *out++ = byte;
    *out++ = grid[one][one];
    *out++ = grid[one][2];
    *out++ = triples[one].z;
    *out++ = records[one].c;
    *out++ = records[one].l;
    *out++ = records[one].v.y;
    *out++ = records[one].list[2 * one];
    *out++ = text[3 * one];
    *out++ = zeros[63 * one];
    *out++ = mostly_zero[one];
    *out++ = mostly_zero[40 * one];
    *out++ = flags[one];
    *out++ = defined_later;
    *out++ = in_kernel[2 * one];
}

constant int defined_later = 17;
