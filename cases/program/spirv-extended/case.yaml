about: Instructions of the OpenCL.std set reach the built-in function of the right signedness.
reference: OpenCL SPIR-V Environment 3.0, Extended Instruction Sets
tags: [program, spirv]
requires: {limits: {address_bits: 64}}
source: kernel.spv
global: 3
args:
  a: {buffer: int, values: [-1, 5, 2147483647]}
  b: {buffer: int, values: [1, -6, 2]}
  s_max: {buffer: int, expect: [1, 5, 2147483647]}
  u_max: {buffer: int, expect: [-1, -6, 2147483647]}
  s_add_sat: {buffer: int, expect: [0, -1, 2147483647]}
  u_mul_hi: {buffer: int, expect: [0, 4, 0]}
  clz: {buffer: int, expect: [0, 29, 1]}
