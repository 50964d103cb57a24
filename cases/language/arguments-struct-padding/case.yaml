about: Structs with tail padding, raised alignment or no padding at all reach the kernel by value.
reference: OpenCL API 3.0, Setting Kernel Arguments
tags: [language, argument, struct]
variants:
  SHAPE:
    - value: tail_padding
      with:
        LAYOUT: {fields: {a: long, b: char}}
        VALUE: {a: -5000000000, b: 7}
    - value: ends_in_float3
      with:
        LAYOUT: {fields: {a: int, b: float3}}
        VALUE: {a: 1, b: [2, 3, 4]}
    - value: over_aligned
      with:
        LAYOUT: {fields: {a: int}, aligned: 32}
        VALUE: {a: 77}
    - value: tightly_packed
      with:
        LAYOUT: {fields: {a: char, b: long, c: short}, packed: true}
        VALUE: {a: 1, b: -5000000000, c: 3}
options: -D $SHAPE
structs:
  shape: $LAYOUT
args:
  before: {scalar: char, value: 11}
  passed: {scalar: shape, value: $VALUE}
  after: {scalar: short, value: 22}
  copy: {buffer: shape, expect: [$VALUE]}
  neighbours: {buffer: int, expect: [11, 22]}
