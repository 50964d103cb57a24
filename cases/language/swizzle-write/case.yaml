about: >-
  Assigning to a swizzle changes the lanes that it names and no others, in every address space.
reference: OpenCL C 3.0, Vector Components
tags: [language, vector]
variants:
  OPT: [{value: "", name: default}, {value: -cl-opt-disable, name: O0}]
options: $OPT
args:
  in_global: &changed
    buffer: int8
    values: [10, 11, 12, 13, 14, 15, 16, 17]
    expect: [2, 2, 13, 1, 48, 28, 115, 1]
  in_local: *changed
  in_private: *changed
  three: {buffer: int3, values: [[1, 2, 3], [4, 5, 6]], expect: [[8, 2, 7], [6, 5, 6]]}
  bytes:
    buffer: char16
    count: 1
    range: {start: 0, step: 1}
    expect: [14, 1, 12, 3, 10, 5, 8, 7, 6, -1, 4, -2, 2, -3, 0, -4]
