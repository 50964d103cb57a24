about: Ordered comparisons are false for NaN, and unordered ones are true.
reference: SPIR-V 1.0, Relational and Logical Instructions
tags: [program, spirv]
requires: {limits: {address_bits: 64}}
source: kernel.spv
global: 5
args:
  a: {buffer: float, values: [1, 2, 2, nan, 1]}
  b: {buffer: float, values: [2, 2, 1, 1, nan]}
  unordered_less: {buffer: int, expect: [1, 0, 0, 1, 1]}
  unordered_equal: {buffer: int, expect: [0, 1, 0, 1, 1]}
  ordered_unequal: {buffer: int, expect: [1, 0, 1, 0, 0]}
