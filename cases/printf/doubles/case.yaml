about: Doubles print with their full precision and range.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
requires: {extensions: [cl_khr_fp64]}
