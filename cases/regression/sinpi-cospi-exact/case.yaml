about: sinpi(1) and cospi(0.5) are exactly +0, and tanpi(0.5) is +infinity.
reference: OpenCL C 3.0, Additional Requirements Beyond C99 TC2
tags: [regression, math]
local: 1
args:
  in: {buffer: float, values: [1, 0.5]}
  out: {buffer: float, expect: [0, 0, inf]}
