about: bool values are kept in private and local arrays and in structs, and read back as 0 or 1.
reference: OpenCL C 3.0, Built-in Scalar Data Types
tags: [language, struct]
global: 4
local: 4
args:
  in_array: {buffer: int, expect: [0, 1, 1, 1]}
  in_local: {buffer: int, expect: [1, 1, 0, 1]}
  in_struct: {buffer: int, expect: [0, 1, 10, 11]}
