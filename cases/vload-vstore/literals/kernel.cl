constant int numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
constant ushort half_bits[] = {0x0001, 0x8000, 0x7BFF, 0xFC00, 0x3C00};

#define TIES (float4)(0x1.002p0f, -0x1.006p0f, 0x1p-25f, 65520.0f)

kernel void literals(global int *loaded, global float *loaded_halves, global half *nearest,
                     global half *toward_zero, global half *upward, global half *downward)
{
    vstore3(vload3(1, numbers), 0, loaded);
    vstore4(vload4(1, numbers + 1), 0, loaded + 3);

    loaded_halves[0] = vload_half(0, (constant half *)half_bits);
    vstore4(vload_half4(0, (constant half *)half_bits + 1), 0, loaded_halves + 1);

    vstore_half4(TIES, 0, nearest);
    vstore_half4_rtz(TIES, 0, toward_zero);
    vstore_half4_rtp(TIES, 0, upward);
    vstore_half4_rtn(TIES, 0, downward);
}
