about: >-
  A SPIR-V module runs, and its signed divisions differ as specified: OpSRem takes the sign of the
  dividend, OpSMod that of the divisor.
reference: SPIR-V 1.0, Arithmetic Instructions
tags: [program, spirv]
requires: {limits: {address_bits: 64}}
source: kernel.spv
global: 6
args:
  a: {buffer: int, values: [7, -7, 7, -7, 6, -6]}
  b: {buffer: int, values: [3, 3, -3, -3, -3, 3]}
  sum: {buffer: int, expect: [10, -4, 4, -10, 3, -3]}
  sdiv: {buffer: int, expect: [2, -2, -2, 2, -2, -2]}
  srem: {buffer: int, expect: [1, -1, 1, -1, 0, 0]}
  smod: {buffer: int, expect: [1, 2, -2, -1, 0, 0]}
  bit_count: {buffer: int, expect: [3, 30, 3, 30, 2, 30]}
