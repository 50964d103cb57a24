about: >-
  -cl-fp32-correctly-rounded-divide-sqrt makes float division and sqrt correctly rounded.
reference: OpenCL API 3.0, Math Intrinsics Options
tags: [program, options]
requires: {single_fp: [correctly_rounded_divide_sqrt]}
options: -cl-fp32-correctly-rounded-divide-sqrt
global: 8
args:
  in: {buffer: float2, file: pairs.txt}
  quotient: {buffer: float, ulp: 0}
  root: {buffer: float, ulp: 0}
