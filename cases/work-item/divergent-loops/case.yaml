about: Items of one group run loops of their own lengths, with break, continue and return.
reference: OpenCL C 3.0, Work-Item Functions
tags: [work-item]
variants:
  LOCAL:
    - {value: 7, with: {GLOBAL: 14, OPT: ""}}
    - {value: 40, with: {GLOBAL: 80, OPT: ""}}
    - {value: 40, name: 40-O0, with: {GLOBAL: 80, OPT: -cl-opt-disable}}
options: $OPT
global: $GLOBAL
local: $LOCAL
goldens: $LOCAL
args:
  in: {buffer: int, count: $GLOBAL, range: {start: 1}}
  out: {buffer: int, count: $GLOBAL}
  rounds: {scalar: int, value: 3}
