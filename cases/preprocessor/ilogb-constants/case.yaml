about: >-
  FP_ILOGB0 and FP_ILOGBNAN take one of the values allowed to them, and are what ilogb returns.
reference: OpenCL C 3.0, Floating-point Macros and Pragmas
tags: [preprocessor]
args:
  zero_and_nan: {buffer: float, values: [0, nan]}
  out: {buffer: int}
