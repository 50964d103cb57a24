about: >-
  The float limits have their stated values, and the mathematical constants are the nearest floats.
reference: OpenCL C 3.0, Floating-point Macros and Pragmas
tags: [preprocessor]
args:
  format: {buffer: int}
  limits: {buffer: float}
  constants: {buffer: float, ulp: 0}
