typedef union { float f; uint u; } number;
typedef enum { LOWEST = INT_MIN, HIGHEST = INT_MAX } extreme;

kernel void receive(number n, extreme e, global int *out)
{
    *out++ = n.u;
    *out++ = n.f;
    *out++ = e == LOWEST;
}
