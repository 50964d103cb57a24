about: >-
  Arguments of different sizes, known only at run time, are promoted and stay in step with the
  format.
reference: OpenCL C 3.0, printf
tags: [printf]
variants:
  OPT: [{value: "", name: default}, {value: -cl-opt-disable, name: O0}]
options: $OPT
args:
  c: {scalar: char, value: -65}
  us: {scalar: ushort, value: 65535}
  l: {scalar: long, value: -5000000000}
  f: {scalar: float, value: 1.25}
  v: {scalar: int4, value: [1, 2, 3, 4]}
  cell: {buffer: int, values: [99]}
