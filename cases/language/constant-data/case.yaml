about: Program-scope and function-scope constants of every shape hold their initialisers.
reference: OpenCL C 3.0, Initialization
tags: [language, address-space, smoke]
variants:
  OPT: [{value: "", name: default}, {value: -cl-opt-disable, name: O0}]
options: $OPT
args:
  out: {buffer: long}
  one: {scalar: int, value: 1}
