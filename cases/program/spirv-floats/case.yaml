about: OpFRem takes the sign of the dividend and OpFMod that of the divisor.
reference: SPIR-V 1.0, Arithmetic Instructions
tags: [program, spirv]
requires: {limits: {address_bits: 64}}
source: kernel.spv
global: 4
args:
  a: {buffer: float, values: [7.5, -7.5, 7.5, -7.5]}
  b: {buffer: float, values: [2, 2, -2, -2]}
  frem: {buffer: float, expect: [1.5, -1.5, 1.5, -1.5]}
  fmod: {buffer: float, expect: [1.5, 0.5, -0.5, -1.5]}
