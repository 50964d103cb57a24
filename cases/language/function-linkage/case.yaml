about: >-
  Functions may be static, static inline or inline with an external definition, and may be declared
  before they are defined.
reference: OpenCL C 3.0, Storage-Class Specifiers
tags: [language, function]
variants:
  OPT: [{value: "", name: default}, {value: -cl-opt-disable, name: O0}]
options: $OPT
args:
  folded: {buffer: int, expect: {file: results.txt}}
  loaded: {buffer: int, expect: {file: results.txt}}
  one: {scalar: int, value: 1}
