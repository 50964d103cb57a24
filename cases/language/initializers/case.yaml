about: >-
  Partial, designated and nested initialisers zero what they leave out, and compound literals are
  objects.
reference: C99, Initialization
tags: [language, struct]
variants:
  OPT: [{value: "", name: default}, {value: -cl-opt-disable, name: O0}]
options: $OPT
args:
  folded: {buffer: int, expect: {file: results.txt}}
  loaded: {buffer: int, expect: {file: results.txt}}
  one: {scalar: int, value: 1}
