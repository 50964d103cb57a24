about: Code around barriers that only some trips execute runs exactly once a trip.
reference: OpenCL C 3.0, Synchronization Functions
tags: [barrier]
variants:
  LOCAL:
    - {value: 1, with: {GLOBAL: 2, OPT: ""}}
    - {value: 7, with: {GLOBAL: 14, OPT: ""}}
    - {value: 40, with: {GLOBAL: 80, OPT: ""}}
    - {value: 7, name: 7-O0, with: {GLOBAL: 14, OPT: -cl-opt-disable}}
options: $OPT
timeout: 10
global: $GLOBAL
local: $LOCAL
goldens: $LOCAL
args:
  trail: {buffer: long, count: $GLOBAL, fill: 0}
  trips: {scalar: int, value: 2}
  threshold: {scalar: int, value: 1}
