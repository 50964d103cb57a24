about: g and G choose between f and e by the exponent, and drop trailing zeros.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
