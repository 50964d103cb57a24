about: d, i, u, o, x and X print ints and uints up to their limits.
reference: OpenCL C 3.0, printf Format String
tags: [printf, smoke]
