// A float holds each half exactly, so no rounding mode may change it.
kernel void round_trip(global const ushort *bits, global ushort *nearest, global ushort *toward_zero,
                       global ushort *upward, global ushort *downward)
{
    size_t i = get_global_id(0);
    float4 values = vload_half4(i, (global const half *)bits);

    vstore_half4_rte(values, i, (global half *)nearest);
    vstore_half4_rtz(values, i, (global half *)toward_zero);
    vstore_half4_rtp(values, i, (global half *)upward);
    vstore_half4_rtn(values, i, (global half *)downward);
}
