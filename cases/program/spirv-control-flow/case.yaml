about: >-
  The OpPhi instructions of a block act together, so two of them can swap values. OpSwitch picks its
  label.
reference: SPIR-V 1.0, Control-Flow Instructions
tags: [program, spirv]
requires: {limits: {address_bits: 64}}
source: kernel.spv
global: 5
args:
  n: {buffer: int, values: [0, 1, 2, 3, 4]}
  swapped: {buffer: int, expect: [1, 2, 1, 2, 1]}
  switched: {buffer: int, expect: [0, 1, 0, 2, 0]}
