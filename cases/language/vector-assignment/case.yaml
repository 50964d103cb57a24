about: Increments and compound assignments apply to every lane, and a scalar operand is widened.
reference: OpenCL C 3.0, Assignment Operator
tags: [language, operators, vector]
args:
  folded: {buffer: int4, expect: {file: results.txt}}
  loaded: {buffer: int4, expect: {file: results.txt}}
  one: {scalar: int, value: 1}
