about: No update is lost when a whole group applies each 64-bit atom_ function to one cell.
reference: OpenCL C 3.0, Legacy 64-Bit Atomic Extensions
tags: [atomic]
variants:
  SPACE:
    - {value: global, with: {CELLS: {buffer: long, count: 11, expect: ignore}}}
    - {value: local, with: {CELLS: {local: long, count: 11}}}
requires: {extensions: [cl_khr_int64_base_atomics, cl_khr_int64_extended_atomics]}
options: -DATOM -DWIDE -DT=long -DSPACE=$SPACE
source: parallel/atomic-contention.cl
global: 48
local: 48
args:
  totals:
    buffer: long
    values: [0, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0]
    expect: {file: parallel/atomic-totals.txt}
  from_add: {buffer: long, count: 48, unordered: true, expect: {range: {step: 3}}}
  from_sub: {buffer: long, count: 48, unordered: true, expect: {range: {step: -3}}}
  from_inc: {buffer: long, count: 48, unordered: true, expect: {range: {step: 1}}}
  from_dec: {buffer: long, count: 48, unordered: true, expect: {range: {step: -1}}}
  from_xchg: {buffer: long, count: 49, unordered: true, expect: {range: {step: 1}}}
  won: {buffer: int, count: 48, unordered: true, expect: {file: parallel/atomic-one-winner.txt}}
  cells: $CELLS
