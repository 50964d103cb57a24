kernel void print(void)
{
    printf("v2lf: [%v2lf]\n", (double2)(0.1, -12345.678));
    printf(".12v2le: [%.12v2le]\n", (double2)(0.1, -12345.678));
    printf("v3lg: [%v3lg]\n", (double3)(1.0, 1e100, -0.5));
    printf(".1v4lf: [%.1v4lf]\n", (double4)(1.0, 2.0, 3.0, 4.0));
    printf(".1v8lf: [%.1v8lf]\n", (double8)(0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5));
}
