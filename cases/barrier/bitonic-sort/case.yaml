about: A bitonic network sorts a group with a barrier in two nested loops.
reference: OpenCL C 3.0, Synchronization Functions
tags: [barrier]
variants:
  LOCAL:
    - {value: 2, with: {GLOBAL: 4, OPT: ""}}
    - {value: 8, with: {GLOBAL: 16, OPT: ""}}
    - {value: 64, with: {GLOBAL: 128, OPT: ""}}
    - {value: 8, name: 8-O0, with: {GLOBAL: 16, OPT: -cl-opt-disable}}
options: $OPT
global: $GLOBAL
local: $LOCAL
goldens: $LOCAL
args:
  in: {buffer: int, count: $GLOBAL, range: {start: 1}}
  out: {buffer: int, count: $GLOBAL}
