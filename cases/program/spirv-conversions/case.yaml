about: >-
  The FPRoundingMode and SaturatedConversion decorations change how a conversion rounds and
  overflows.
reference: OpenCL SPIR-V Environment 3.0, Rounding Modes for Conversions
tags: [program, spirv]
requires: {limits: {address_bits: 64}}
source: kernel.spv
global: 4
args:
  x: {buffer: float, values: [2.5, -2.5, 3.5, 300.75]}
  n: {buffer: int, values: [16777217, -16777217, -1, 200]}
  to_even: {buffer: int, expect: [2, -2, 4, 301]}
  downwards: {buffer: int, expect: [2, -3, 3, 300]}
  saturated: {buffer: uchar, expect: [2, 0, 3, 255]}
  upwards: {buffer: float, expect: [16777218, -16777216, -1, 200]}
  narrowed: {buffer: uchar, expect: [255, 0, 0, 200]}
