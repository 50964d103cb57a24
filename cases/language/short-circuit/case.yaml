about: >-
  Scalar &&, || and ?: skip the operand that they do not need. Vector && and || evaluate both.
  sizeof evaluates nothing.
reference: OpenCL C 3.0, Logical Operators
tags: [language, control-flow]
args:
  folded: {buffer: int, expect: {file: results.txt}}
  loaded: {buffer: int, expect: {file: results.txt}}
  one: {scalar: int, value: 1}
