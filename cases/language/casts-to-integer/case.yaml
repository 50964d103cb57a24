about: >-
  A cast truncates a float towards zero, extends by the sign of its source, and turns any non-zero
  value into true.
reference: OpenCL C 3.0, Explicit Casts
tags: [language, cast]
args:
  folded: {buffer: long, expect: {file: results.txt}}
  loaded: {buffer: long, expect: {file: results.txt}}
  one: {scalar: int, value: 1}
