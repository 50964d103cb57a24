about: Each 32-bit atom_ function returns the old value and stores the new one.
reference: OpenCL C 1.x Legacy Atomics
tags: [atomic]
variants:
  T: [int, uint]
  SPACE:
    - {value: global, with: {CELLS: {buffer: $T, count: 10, expect: ignore}}}
    - {value: local, with: {CELLS: {local: $T, count: 10}}}
requires:
  extensions:
    - cl_khr_global_int32_base_atomics
    - cl_khr_global_int32_extended_atomics
    - cl_khr_local_int32_base_atomics
    - cl_khr_local_int32_extended_atomics
source: parallel/atomic-edges.cl
options: -DATOM -DT=$T -DSPACE=$SPACE
goldens: $T
global: 10
local: 10
args:
  pairs: {buffer: $T, file: parallel/atomic-pairs-$T.txt}
  returned_and_left: {buffer: $T, count: 240}
  cells: $CELLS
