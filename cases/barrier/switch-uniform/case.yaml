about: The cases of a uniform switch may hold barriers and fall through.
reference: OpenCL C 3.0, Synchronization Functions
tags: [barrier]
variants:
  LOCAL:
    - {value: 1, with: {GLOBAL: 4, OPT: ""}}
    - {value: 7, with: {GLOBAL: 28, OPT: ""}}
    - {value: 40, with: {GLOBAL: 160, OPT: ""}}
    - {value: 7, name: 7-O0, with: {GLOBAL: 28, OPT: -cl-opt-disable}}
options: $OPT
global: $GLOBAL
local: $LOCAL
goldens: $LOCAL
args:
  in: {buffer: int, count: $GLOBAL, range: {start: 1}}
  out: {buffer: int, count: $GLOBAL}
  trail: {buffer: long, count: $GLOBAL, fill: 0}
