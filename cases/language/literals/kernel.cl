kernel void literals(global long *integers, global int *characters, global float *floats, int one)
{
    *integers++ = 0777;
    *integers++ = 0XaBcD;
    *integers++ = -2147483648;
    *integers++ = -0x80000000;
    *integers++ = -1u;
    *integers++ = 18446744073709551615UL >> 1;
    *integers++ = sizeof 2147483647;
    *integers++ = sizeof 2147483648;
    *integers++ = sizeof 0xffffffff;
    *integers++ = sizeof 1lu;
    *integers++ = true + true + false;

    *characters++ = 'A';
    *characters++ = '\n';
    *characters++ = '\101';
    *characters++ = '\xff';
    *characters++ = sizeof 'A';
    *characters++ = sizeof "ab" "cd";
    *characters++ = "a\0b"[2 * one];
    *characters++ = "xyz"[3 * one];
    *characters++ = "\a\b\f\r\t\v\\\""[5 * one];

    *floats++ = .5f;
    *floats++ = 5.F;
    *floats++ = 25e-2f;
    *floats++ = 0x.8p1f;
    *floats++ = 0x1.fffffep127f;
    *floats++ = -0.0f;
}
