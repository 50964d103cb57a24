#if defined(tail_padding)
typedef struct { long a; char b; } shape;
#elif defined(ends_in_float3)
typedef struct { int a; float3 b; } shape;
#elif defined(over_aligned)
typedef struct __attribute__((aligned(32))) { int a; } shape;
#elif defined(tightly_packed)
typedef struct __attribute__((packed)) { char a; long b; short c; } shape;
#endif

#include "language/struct-argument.h"
