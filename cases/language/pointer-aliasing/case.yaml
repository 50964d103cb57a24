about: >-
  Stores through one pointer are seen through another that may alias it: the same type, a char
  pointer, or a volatile.
reference: OpenCL C 3.0, Aliasing Rules
tags: [language, pointer]
args:
  cells: {buffer: int, expect: [0x11111111, 2, 6]}
  out: {buffer: int}
  one: {scalar: int, value: 1}
