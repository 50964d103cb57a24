about: Each item changes its own copy of a by-value argument across barriers.
reference: OpenCL C 3.0, Synchronization Functions; Inference
tags: [barrier]
variants:
  LOCAL:
    - {value: 1, with: {GLOBAL: 2, OPT: ""}}
    - {value: 7, with: {GLOBAL: 14, OPT: ""}}
    - {value: 40, with: {GLOBAL: 80, OPT: ""}}
    - {value: 7, name: 7-O0, with: {GLOBAL: 14, OPT: -cl-opt-disable}}
options: $OPT
structs:
  bundle: {fields: {count: int, list: {type: int, count: 3}}}
global: $GLOBAL
local: $LOCAL
goldens: $LOCAL
args:
  in: {buffer: int, count: $GLOBAL, range: {start: 1}}
  out: {buffer: int4, count: $GLOBAL}
  settings: {scalar: bundle, value: {count: 5, list: [10, 20, 30]}}
  bias: {scalar: int, value: 100}
