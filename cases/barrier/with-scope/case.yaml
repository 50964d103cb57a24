about: work_group_barrier synchronises a group, with and without a scope.
reference: OpenCL C 3.0, Synchronization Functions
tags: [barrier]
variants:
  LOCAL:
    - {value: 40, with: {GLOBAL: 80, OPT: ""}}
    - {value: 40, name: 40-O0, with: {GLOBAL: 80, OPT: -cl-opt-disable}}
options: -cl-std=CL3.0 $OPT
requires: {opencl_c: "3.0"}
global: $GLOBAL
local: $LOCAL
goldens: $LOCAL
args:
  in: {buffer: int, count: $GLOBAL, range: {start: 1}}
  out: {buffer: int, count: $GLOBAL}
