about: A tiled matrix product keeps its sum across the barriers of a two-dimensional group.
reference: OpenCL C 3.0, Synchronization Functions
tags: [barrier]
variants:
  TILE: [2, 5]
  OPT: ["", {value: -cl-opt-disable, name: O0}]
options: -DTILE=$TILE $OPT
global: [10, 10]
local: [$TILE, $TILE]
args:
  a: {buffer: int, count: 81, range: {start: 0}}
  b: {buffer: int, count: 81, range: {start: 40, step: -1}}
  product: {buffer: int, count: 81}
  size: {scalar: int, value: 9}
