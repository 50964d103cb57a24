#if defined(one_char)
typedef struct { char a; } shape;
#elif defined(three_chars)
typedef struct { char a, b, c; } shape;
#elif defined(three_floats)
typedef struct { float a, b, c; } shape;
#elif defined(float_and_long)
typedef struct { float a; long b; } shape;
#elif defined(array)
typedef struct { short a[7]; } shape;
#elif defined(wide_vector)
typedef struct { char a; int8 b; } shape;
#endif

#include "language/struct-argument.h"
