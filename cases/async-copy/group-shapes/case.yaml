about: >-
  A copy is done once and whole, whatever the shape of the group and whether it has more items
  than elements.
reference: OpenCL C 3.0, Async Copies and Prefetch
tags: [async-copy]
variants:
  LOCAL:
    - {value: 1, with: {GLOBAL: 2}}
    - {value: 40, with: {GLOBAL: 80}}
    - {value: [3, 2], with: {GLOBAL: [6, 2]}}
    - {value: [1, 2, 5], with: {GLOBAL: [2, 2, 5]}}
global: $GLOBAL
local: $LOCAL
args:
  in: {buffer: int, count: 46, range: {start: 0}}
  out: {buffer: int, count: 46, expect: {range: {start: 100}}}
  tile: {local: int, count: 23}
  count: {scalar: uint, value: 23}
