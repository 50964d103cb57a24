about: Clamps that optimisers turn into signed saturating arithmetic keep their meaning.
reference: OpenCL C 3.0, Operators
tags: [language, idiom]
global: 16
args:
  a_in:
    buffer: int
    values: [0, 1, 2, 3, 128, 255, 256, 65535, 0x12345678, 0x7fffffff, -2147483648, -2147483647,
             -559038737, -268435456, -2, -1]
  b_in:
    buffer: int
    values: [0, -1, 31, 32, 128, 1, 8, 65537, 33, 1, -2147483648, 2, 13, 0x10000000, 1, -1]
  sum: {buffer: int}
  difference: {buffer: char}
