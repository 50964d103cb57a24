about: >-
  Structs that calling conventions split across registers, or pass in memory, reach the kernel by
  value.
reference: OpenCL API 3.0, Setting Kernel Arguments
tags: [language, argument, struct]
variants:
  SHAPE:
    - value: one_char
      with:
        LAYOUT: {fields: {a: char}}
        VALUE: {a: -5}
    - value: three_chars
      with:
        LAYOUT: {fields: {a: char, b: char, c: char}}
        VALUE: {a: 1, b: -2, c: 3}
    - value: three_floats
      with:
        LAYOUT: {fields: {a: float, b: float, c: float}}
        VALUE: {a: 1.5, b: -2.5, c: 3.5}
    - value: float_and_long
      with:
        LAYOUT: {fields: {a: float, b: long}}
        VALUE: {a: 1.5, b: -5000000000}
    - value: array
      with:
        LAYOUT: {fields: {a: {type: short, count: 7}}}
        VALUE: {a: [1, 2, 3, 4, 5, 6, 7]}
    - value: wide_vector
      with:
        LAYOUT: {fields: {a: char, b: int8}}
        VALUE: {a: 9, b: [1, 2, 3, 4, 5, 6, 7, 8]}
options: -D $SHAPE
structs:
  shape: $LAYOUT
args:
  before: {scalar: char, value: 11}
  passed: {scalar: shape, value: $VALUE}
  after: {scalar: short, value: 22}
  copy: {buffer: shape, expect: [$VALUE]}
  neighbours: {buffer: int, expect: [11, 22]}
