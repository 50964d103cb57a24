about: No update is lost when a whole group applies each atomic_ function to one cell.
reference: OpenCL C 1.x Legacy Atomics
tags: [atomic, smoke]
variants:
  SPACE:
    - {value: global, with: {CELLS: {buffer: int, count: 11, expect: ignore}}}
    - {value: local, with: {CELLS: {local: int, count: 11}}}
options: -DT=int -DSPACE=$SPACE
source: parallel/atomic-contention.cl
global: 48
local: 48
args:
  totals:
    buffer: int
    values: [0, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0]
    expect: {file: parallel/atomic-totals.txt}
  from_add: {buffer: int, count: 48, unordered: true, expect: {range: {step: 3}}}
  from_sub: {buffer: int, count: 48, unordered: true, expect: {range: {step: -3}}}
  from_inc: {buffer: int, count: 48, unordered: true, expect: {range: {step: 1}}}
  from_dec: {buffer: int, count: 48, unordered: true, expect: {range: {step: -1}}}
  from_xchg: {buffer: int, count: 49, unordered: true, expect: {range: {step: 1}}}
  won: {buffer: int, count: 48, unordered: true, expect: {file: parallel/atomic-one-winner.txt}}
  cells: $CELLS
