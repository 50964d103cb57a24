about: >-
  for, while and do loops make a different number of trips in each work-item, with break and
  continue.
reference: C99, Iteration Statements
tags: [language, control-flow]
variants:
  OPT: [{value: "", name: default}, {value: -cl-opt-disable, name: O0}]
options: $OPT
global: 16
args:
  x_in: {buffer: int, values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]}
  collatz: {buffer: int}
  do_continue: {buffer: int}
  nested: {buffer: int}
  wrapping: {buffer: int}
