about: A strided loop over the input may lead into a tree reduction whose result one item stores.
reference: OpenCL C 3.0, Synchronization Functions
tags: [barrier]
variants:
  LOCAL:
    - {value: 1, with: {GLOBAL: 2, OPT: ""}}
    - {value: 7, with: {GLOBAL: 14, OPT: ""}}
    - {value: 40, with: {GLOBAL: 80, OPT: ""}}
    - {value: 7, name: 7-O0, with: {GLOBAL: 14, OPT: -cl-opt-disable}}
options: $OPT
global: $GLOBAL
local: $LOCAL
goldens: $LOCAL
args:
  out: {buffer: int2, count: $GLOBAL, fill: 0}
  data: {buffer: int, count: 23, range: {start: 20, step: -1}}
  count: {scalar: uint, value: 23}
