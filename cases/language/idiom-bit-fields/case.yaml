about: >-
  Shifts and masks that optimisers turn into field extraction and insertion keep their meaning.
reference: OpenCL C 3.0, Bitwise Operators
tags: [language, idiom]
global: 16
args:
  a_in:
    buffer: uint
    values: [0, 1, 2, 3, 128, 255, 256, 65535, 0x12345678, 0x7fffffff, 0x80000000, 0x80000001,
             0xdeadbeef, 0xf0000000, 0xfffffffe, 0xffffffff]
  b_in:
    buffer: uint
    values: [0, 0xffffffff, 31, 32, 128, 1, 8, 65537, 33, 1, 0x80000000, 2, 13, 0x10000000, 1,
             0xffffffff]
  unsigned_field: {buffer: uint}
  signed_field: {buffer: int}
  low_bits: {buffer: uint}
  inserted: {buffer: uint}
  blended: {buffer: uint}
  lowest_one: {buffer: uint}
