about: >-
  The double limits have their stated values, and the mathematical constants are the nearest
  doubles.
reference: OpenCL C 3.0, Floating-point Macros and Pragmas
tags: [preprocessor]
requires: {extensions: [cl_khr_fp64]}
args:
  format: {buffer: int}
  limits: {buffer: double}
  constants: {buffer: double, ulp: 0}
