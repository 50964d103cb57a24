about: >-
  A quotient and a remainder of the same operands, which optimisers compute together, are both
  right.
reference: OpenCL C 3.0, Arithmetic Operators
tags: [language, idiom]
global: 8
args:
  a_in: {buffer: int, values: [0, 7, -7, 7, -7, 100, 0x7fffffff, -2147483648]}
  b_in: {buffer: int, values: [3, 2, 2, -2, -2, 101, 10, 7]}
  quotient: {buffer: int}
  leftover: {buffer: int}
  rounded_down: {buffer: int}
