about: >-
  Scalars narrower than int are promoted before an operator applies, and mixed operands meet in
  their common type.
reference: OpenCL C 3.0, Usual Arithmetic Conversions
tags: [language, operators, smoke]
args:
  folded: {buffer: long, expect: {file: results.txt}}
  loaded: {buffer: long, expect: {file: results.txt}}
  one: {scalar: int, value: 1}
