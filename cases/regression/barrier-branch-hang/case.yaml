about: A barrier inside a branch that every work-item takes is legal, whatever paths join after it.
reference: OpenCL C 3.0, Synchronization Functions
tags: [regression, barrier]
global: 8
local: 8
timeout: 10
args:
  # Seven work-items add 1 to the -1 in out[0].
  out: {buffer: int, count: 8, fill: -1, expect: [6, 5, 5, 5, 5, 5, 5, 5]}
  enable: {scalar: int, value: 1}
  first_group: {scalar: int, value: 0}
