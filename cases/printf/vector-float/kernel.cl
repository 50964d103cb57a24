kernel void print(void)
{
    printf("v2hlf: [%v2hlf]\n", (float2)(1.5f, -0.25f));
    printf("v2hle: [%v2hle]\n", (float2)(1.5f, -0.25f));
    printf("v2hlg: [%v2hlg]\n", (float2)(1.5f, -0.25f));
    printf(".2v4hlf: [%.2v4hlf]\n", (float4)(1.0f, -2.0f, 31.0f, 400.0f));
    printf(".1v4hlE: [%.1v4hlE]\n", (float4)(1.0f, -2.0f, 31.0f, 400.0f));
    printf(".1v8hlf: [%.1v8hlf]\n", (float8)(0.5f, 1.5f, 2.5f, 3.5f, 4.5f, 5.5f, 6.5f, 7.5f));
    printf(".1v16hlf: [%.1v16hlf]\n",
           (float16)(0.f, 1.f, 2.f, 3.f, 4.f, 5.f, 6.f, 7.f, 8.f,
                     0.f, 1.f, 2.f, 3.f, 4.f, 5.f, 6.f));
}
