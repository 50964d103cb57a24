about: A loop with a barrier may run no trips in one group and some in another.
reference: OpenCL C 3.0, Synchronization Functions
tags: [barrier]
variants:
  LOCAL:
    - {value: 1, with: {GLOBAL: 3, OPT: ""}}
    - {value: 7, with: {GLOBAL: 21, OPT: ""}}
    - {value: 40, with: {GLOBAL: 120, OPT: ""}}
    - {value: 7, name: 7-O0, with: {GLOBAL: 21, OPT: -cl-opt-disable}}
options: $OPT
global: $GLOBAL
local: $LOCAL
goldens: $LOCAL
args:
  in: {buffer: int, count: $GLOBAL, range: {start: 1}}
  out: {buffer: int, count: $GLOBAL}
  trail: {buffer: long, count: $GLOBAL, fill: 0}
