about: Conditional barriers in sequence and in nests work in every combination.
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
  trail: {buffer: long, count: $GLOBAL, fill: 0}
