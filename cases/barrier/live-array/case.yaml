about: Each item keeps its own private array across barriers.
reference: OpenCL C 3.0, Synchronization Functions
tags: [barrier, smoke]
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
  in: {buffer: int, count: $GLOBAL, range: {start: 1}}
  out: {buffer: int2, count: $GLOBAL}
  trips: {scalar: int, value: 3}
