about: A loop with one trip count may run in only some items of a group.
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
  trail: {buffer: long, count: $GLOBAL, fill: 0}
  trips: {scalar: int, value: 3}
