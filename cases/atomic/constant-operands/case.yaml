about: >-
  Atomics whose constant operand leaves the cell unchanged, or fixes it, still return the old
  value.
reference: OpenCL C 1.x Legacy Atomics
tags: [atomic]
variants:
  SPACE:
    - {value: global, with: {CELLS: {buffer: int, count: 1, expect: ignore}}}
    - {value: local, with: {CELLS: {local: int, count: 1}}}
options: -DSPACE=$SPACE
args:
  returned_and_left: {buffer: int2, count: 12}
  cells: $CELLS
