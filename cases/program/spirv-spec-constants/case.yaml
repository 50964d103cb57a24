about: >-
  Specialisation constants that the host does not set keep their defaults, also inside
  OpSpecConstantOp.
reference: SPIR-V 1.0, Specialization
tags: [program, spirv]
requires: {limits: {address_bits: 64}}
source: kernel.spv
global: 2
args:
  a: {buffer: int, values: [1, -2]}
  scaled: {buffer: int, expect: [7, -14]}
