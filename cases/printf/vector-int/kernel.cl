kernel void print(void)
{
    printf("v2hld: [%v2hld]\n", (int2)(1, -2));
    printf("v4hld: [%v4hld]\n", (int4)(1, -2, 3, -4));
    printf("v8hld: [%v8hld]\n", (int8)(1, -2, 3, -4, 5, -6, 7, -8));
    printf("v16hld: [%v16hld]\n",
           (int16)(1, -2, 3, -4, 5, -6, 7, -8, 9, -10, 11, -12, 13, -14, 15, -16));
    printf("v2hli: [%v2hli]\n", (int2)(INT_MIN, INT_MAX));
    printf("v4hlu: [%v4hlu]\n", (uint4)(0, 10, 255, UINT_MAX));
    printf("v4hlx: [%v4hlx]\n", (uint4)(0, 10, 255, UINT_MAX));
    printf("v4hlX: [%v4hlX]\n", (uint4)(0, 10, 255, UINT_MAX));
    printf("v4hlo: [%v4hlo]\n", (uint4)(0, 10, 255, UINT_MAX));
}
