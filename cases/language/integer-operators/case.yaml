about: >-
  Arithmetic, bitwise and shift operators work lane by lane. Shift counts wrap at the width of a
  lane, but at that of the promoted type for scalars.
reference: OpenCL C 3.0, Operators
tags: [language, operators]
variants:
  T: [char, uchar, short, ushort, int, uint, long, ulong]
options: -D T=$T
global: 16
local: 1
goldens: $T
structs:
  row:
    fields:
      sum: $T
      difference: $T
      product: $T
      negated: $T
      bit_and: $T
      bit_or: $T
      bit_xor: $T
      bit_not: $T
      shift_left: $T
      shift_right: $T
      shift_right_67: $T
args:
  operands: {buffer: $T, file: language/operands/$T.txt}
  scalar: {buffer: row}
  width2: &results {buffer: row, expect: {file: results/$T.txt}}
  width3: *results
  width4: *results
  width8: *results
  width16: *results
