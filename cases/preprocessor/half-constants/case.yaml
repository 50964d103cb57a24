about: >-
  The half limits have their stated values, and the mathematical constants are the nearest halves.
reference: OpenCL C 3.0, Floating-point Macros and Pragmas
tags: [preprocessor]
requires: {extensions: [cl_khr_fp16]}
args:
  format: {buffer: int}
  limits: {buffer: half}
  constants: {buffer: half, ulp: 0}
