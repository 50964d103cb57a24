about: >-
  Pointers step by their element size, subtract, compare, and survive a trip through an integer.
reference: C99, Additive Operators
tags: [language, pointer]
variants:
  OPT: [{value: "", name: default}, {value: -cl-opt-disable, name: O0}]
options: $OPT
args:
  folded: {buffer: int, expect: {file: results.txt}}
  loaded: {buffer: int, expect: {file: results.txt}}
  one: {scalar: int, value: 1}
