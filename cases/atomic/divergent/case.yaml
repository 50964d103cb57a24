about: An atomic under a divergent condition or in a loop runs once for each item that reaches it.
reference: OpenCL C 1.x Legacy Atomics
tags: [atomic]
global: 80
local: 40
args:
  listed: {buffer: int, values: [0], expect: [27]}
  list: {buffer: int, count: 27, unordered: true, expect: {range: {start: 0, step: 3}}}
  in_uniform_loop: {buffer: int, values: [0], expect: [800]}     # 80 items, 5 trips, 2 each
  in_divergent_loop: {buffer: int, values: [0], expect: [-120]}  # 20 times 0 + 1 + 2 + 3
  never: {buffer: int, values: [9]}
  trips: {scalar: int, value: 5}
