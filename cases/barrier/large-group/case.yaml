about: A large group keeps a private array for every item across a barrier.
reference: OpenCL C 3.0, Synchronization Functions
tags: [barrier]
variants:
  LOCAL: [256, 1024]
global: 1024
local: $LOCAL
args:
  out: {buffer: int, count: 1024, expect: {range: {start: 496, step: 33}}}
  ring: {local: int, count: $LOCAL}
  count: {scalar: int, value: 32}
