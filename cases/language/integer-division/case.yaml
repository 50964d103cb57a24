about: >-
  Integer division truncates towards zero, by variables and by the constants that compilers replace
  with multiplications and shifts.
reference: OpenCL C 3.0, Arithmetic Operators
tags: [language, operators]
variants:
  T: [char, uchar, short, ushort, int, uint, long, ulong]
options: -D T=$T
global: 16
local: 1
structs:
  row:
    fields:
      quotient: $T
      remainder_swapped: $T
      over_7: $T
      over_8: $T
      modulo_10: $T
      modulo_4: $T
args:
  operands: {buffer: $T, file: language/operands/$T.txt}
  scalar: &results {buffer: row, expect: {file: results/$T.txt}}
  width2: *results
  width3: *results
  width4: *results
  width8: *results
  width16: *results
