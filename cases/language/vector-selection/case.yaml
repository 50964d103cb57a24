about: >-
  With a vector condition, ?: picks each lane by the top bit of the condition. With a scalar one it
  picks a whole vector.
reference: OpenCL C 3.0, Ternary Selection Operator
tags: [language, operators, vector]
args:
  folded: {buffer: int4, expect: {file: results.txt}}
  loaded: {buffer: int4, expect: {file: results.txt}}
  one: {scalar: int, value: 1}
