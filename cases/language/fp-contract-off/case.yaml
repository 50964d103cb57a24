about: With FP_CONTRACT off, a product is rounded before it is added.
reference: OpenCL C 3.0, Floating-point Macros and Pragmas
tags: [language, operators]
args:
  in: {buffer: float, values: [0x1.001p0, -1]}
  scalar: {buffer: float, expect: [0x1p-11]}
  vector: {buffer: float4, expect: [[0x1p-11, 0x1.002p0, -0x1p-11, -1]]}
