about: Memory fences keep the loads and stores of one item in order and are no barriers.
reference: OpenCL C 3.0, Legacy Explicit Memory Fence Functions
tags: [barrier]
variants:
  LOCAL:
    - {value: 7, with: {GLOBAL: 14, OPT: ""}}
    - {value: 7, name: 7-O0, with: {GLOBAL: 14, OPT: -cl-opt-disable}}
options: $OPT
global: $GLOBAL
local: $LOCAL
goldens: $LOCAL
args:
  in: {buffer: int, count: $GLOBAL, range: {start: 1}}
  out: {buffer: int, count: $GLOBAL}
