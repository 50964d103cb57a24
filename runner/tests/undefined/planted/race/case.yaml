about: A barrier is missing, though the values are right when the items run in order.
global: 2
local: 2
args:
  out: {buffer: int, expect: [7, 7]}
