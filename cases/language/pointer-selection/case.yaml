about: >-
  A pointer chosen at run time, or kept in an array or a struct, still points into the right buffer
  and address space.
reference: OpenCL C 3.0, Address Space Qualifiers
tags: [language, pointer, address-space]
variants:
  OPT: [{value: "", name: default}, {value: -cl-opt-disable, name: O0}]
options: $OPT
global: 2
local: 2
args:
  first: {buffer: int, values: [1, 2]}
  second: {buffer: int, values: [3, 4]}
  by_condition: {buffer: int, expect: [101, 205]}
  by_array: {buffer: int, expect: [3, 2]}
  by_struct: {buffer: int, expect: [231, 146]}
  by_swapping: {buffer: int, expect: [40, 31]}
