about: mad_sat of longs is a * b + c, and saturates only when that does not fit.
reference: OpenCL C 3.0, Integer Functions
tags: [regression, integer]
global: 4
local: 1
args:
  in:
    buffer: long
    values: [3, -7, 1,
             -4, 5, 100,
             4611686018427387904, 2, -1,  # 2^62
             -6, -7, -2]
  out: {buffer: long, expect: [-20, 80, 9223372036854775807, 40]}
