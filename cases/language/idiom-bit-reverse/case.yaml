about: Shifts and masks that optimisers merge into a bit reversal keep their meaning.
reference: OpenCL C 3.0, Shift Operators
tags: [language, idiom]
global: 16
args:
  a_in:
    buffer: uint
    values: [0, 1, 2, 3, 128, 255, 256, 65535, 0x12345678, 0x7fffffff, 0x80000000, 0x80000001,
             0xdeadbeef, 0xf0000000, 0xfffffffe, 0xffffffff]
  reversed: {buffer: uint}
