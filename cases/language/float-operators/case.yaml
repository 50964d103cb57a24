about: >-
  Floating-point +, - and * round to nearest even, and keep signed zeros, infinities and NaN. So
  does ?: as it picks lanes.
reference: OpenCL C 3.0, Arithmetic Operators
tags: [language, operators]
requires: {single_fp: [inf_nan, round_to_nearest]}
variants:
  T:
    - float
    - {value: double, requires: {extensions: [cl_khr_fp64]}}
    - {value: half, requires: {extensions: [cl_khr_fp16]}}
options: -D T=$T
global: 16
local: 1
structs:
  row:
    fields:
      sum: $T
      difference: $T
      product: $T
      negated: $T
      a_if_less: $T
args:
  operands: {buffer: $T, file: operands/$T.txt}
  scalar: &results {buffer: row, expect: {file: results/$T.txt}}
  width2: *results
  width3: *results
  width4: *results
  width8: *results
  width16: *results
