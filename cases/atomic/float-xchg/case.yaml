about: atomic_xchg on float moves values without converting them.
reference: OpenCL C 1.x Legacy Atomics
tags: [atomic]
global: 6
local: 6
args:
  cells:
    buffer: float
    values: &old [1.5, -0.0, inf, 0x1p-126, -3e38, 0.1]
    expect: &new [-0.25, 16777215, -0.0, -inf, nan, 0x1.fffffep127]
  operands: {buffer: float, values: *new}
  from_global: {buffer: float, expect: *old}
  from_local: {buffer: float, expect: *old}
  left_in_local: {buffer: float, expect: *new}
