about: >-
  Only the low bits of a shift count matter, even when it is a literal, negative or of another type.
reference: OpenCL C 3.0, Shift Operators
tags: [language, operators]
args:
  folded: {buffer: long, expect: {file: results.txt}}
  loaded: {buffer: long, expect: {file: results.txt}}
  one: {scalar: int, value: 1}
