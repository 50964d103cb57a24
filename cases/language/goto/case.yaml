about: goto jumps forwards, backwards and out of nested loops, differently in each work-item.
reference: C99, The goto Statement
tags: [language, control-flow]
variants:
  OPT: [{value: "", name: default}, {value: -cl-opt-disable, name: O0}]
options: $OPT
global: 16
args:
  x_in: {buffer: int, values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]}
  backwards: {buffer: int}
  out_of_loops: {buffer: int}
  forwards: {buffer: int}
