about: f prints every digit of a number too large for an integer type.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
