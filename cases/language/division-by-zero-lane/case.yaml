about: Dividing one lane by zero leaves the other lanes of the quotient right.
reference: OpenCL C 3.0, Arithmetic Operators
tags: [language, operators, vector]
timeout: 10
args:
  in: {buffer: int4, values: [[10, 20, 30, 40], [2, 0, -3, 8]]}
  loaded_divisor: {buffer: int4, expect: [[5, any, -10, 5]]}
