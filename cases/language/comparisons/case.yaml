about: >-
  Relational, equality and logical operators give 1 for true on scalars and -1 on vectors. NaN is
  unordered, unequal and true.
reference: OpenCL C 3.0, Relational Operators
tags: [language, operators]
variants:
  T:
    - {value: char, with: {R: char}}
    - {value: uchar, with: {R: char}}
    - {value: short, with: {R: short}}
    - {value: ushort, with: {R: short}}
    - {value: int, with: {R: int}}
    - {value: uint, with: {R: int}}
    - {value: long, with: {R: long}}
    - {value: ulong, with: {R: long}}
    - {value: half, with: {R: short}, requires: {extensions: [cl_khr_fp16]}}
    - {value: float, with: {R: int}}
    - {value: double, with: {R: long}, requires: {extensions: [cl_khr_fp64]}}
options: -D T=$T -D R=$R
global: 16
local: 1
goldens: $T
structs:
  row:
    fields:
      less: $R
      less_equal: $R
      greater: $R
      greater_equal: $R
      equal: $R
      unequal: $R
      logical_and: $R
      logical_or: $R
      logical_not: $R
args:
  operands: {buffer: $T, file: operands/$T.txt}
  scalar: {buffer: row}
  width2: &results {buffer: row, expect: {file: results/$T.txt}}
  width3: *results
  width4: *results
  width8: *results
  width16: *results
