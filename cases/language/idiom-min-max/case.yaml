about: >-
  Selections that optimisers turn into minimum, maximum and three-way comparison keep their
  signedness.
reference: OpenCL C 3.0, Ternary Selection Operator
tags: [language, idiom, smoke]
global: 16
args:
  a_in:
    buffer: int
    values: [0, 1, 2, 3, 128, 255, 256, 65535, 0x12345678, 0x7fffffff, -2147483648, -2147483647,
             -559038737, -268435456, -2, -1]
  b_in:
    buffer: int
    values: [0, -1, 31, 32, 128, 1, 8, 65537, 33, 1, -2147483648, 2, 13, 0x10000000, 1, -1]
  signed_min: {buffer: int}
  signed_max: {buffer: int}
  unsigned_min: {buffer: uint}
  clamped: {buffer: uchar}
  three_way: {buffer: int}
  in_range: {buffer: int}
