about: >-
  A compound assignment computes in the common type, converts back, and evaluates its target once.
reference: OpenCL C 3.0, Assignment Operator
tags: [language, operators]
args:
  folded: {buffer: long, expect: {file: results.txt}}
  loaded: {buffer: long, expect: {file: results.txt}}
  one: {scalar: int, value: 1}
