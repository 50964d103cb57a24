about: A loop runs for as many trips as its condition asks, here more than 65,535.
reference: C99, Iteration Statements
tags: [regression, control-flow]
local: 1
args:
  out: {buffer: uint, expect: [70000, 1981413617]}  # trips made, and the generator's last state
  trips: {scalar: uint, value: 70000}
