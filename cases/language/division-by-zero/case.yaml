about: >-
  Integer division by zero, or with a quotient out of range, gives an unspecified value and no
  exception.
reference: OpenCL C 3.0, Arithmetic Operators
tags: [language, operators]
timeout: 10
args:
  in: {buffer: int, values: [0, -1, -2147483648]}
  by_zero: {buffer: int, expect: [any, any]}
  overflow: {buffer: int, count: 1, fill: 0, expect: ignore}
  finished: {buffer: int, expect: [1]}
