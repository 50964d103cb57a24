about: >-
  switch handles fall-through, a default in the middle, sparse and negative labels, and 64-bit
  selectors.
reference: C99, The switch Statement
tags: [language, control-flow, smoke]
variants:
  OPT: [{value: "", name: default}, {value: -cl-opt-disable, name: O0}]
options: $OPT
global: 11
args:
  x_in: {buffer: int, values: [0, 1, 2, 5, 6, 7, -2, -1, 1000, -2147483648, 0x7fffffff]}
  fall_through: {buffer: int}
  sparse_labels: {buffer: int}
  long_labels: {buffer: int}
