about: The C11 read-modify-write functions return the old value and wrap silently.
reference: OpenCL C 3.0, The atomic_fetch and modify Functions
tags: [atomic]
variants:
  T: [int, uint]
  SPACE:
    - {value: global, with: {CELLS: {buffer: $T, count: 10, expect: ignore}}}
    - {value: local, with: {CELLS: {local: $T, count: 10}}}
requires: {opencl_c: "3.0"}
source: parallel/atomic-edges.cl
options: >-
  -cl-std=CL3.0 -DC11 -DT=$T -DSPACE=$SPACE
  -DORDER=memory_order_relaxed -DSCOPE=memory_scope_work_group
goldens: $T
global: 10
local: 10
args:
  pairs: {buffer: $T, file: parallel/atomic-pairs-$T.txt}
  returned_and_left: {buffer: $T, count: 240}
  cells: $CELLS
