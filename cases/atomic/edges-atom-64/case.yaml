about: Each 64-bit atom_ function works on the whole word, signed or unsigned.
reference: OpenCL C 3.0, Legacy 64-Bit Atomic Extensions
tags: [atomic]
variants:
  T: [long, ulong]
  SPACE:
    - {value: global, with: {CELLS: {buffer: $T, count: 10, expect: ignore}}}
    - {value: local, with: {CELLS: {local: $T, count: 10}}}
requires: {extensions: [cl_khr_int64_base_atomics, cl_khr_int64_extended_atomics]}
source: parallel/atomic-edges.cl
options: -DATOM -DWIDE -DT=$T -DSPACE=$SPACE
goldens: $T
global: 10
local: 10
args:
  pairs: {buffer: $T, file: parallel/atomic-pairs-$T.txt}
  returned_and_left: {buffer: $T, count: 240}
  cells: $CELLS
