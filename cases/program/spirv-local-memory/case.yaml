about: A Workgroup variable and a Workgroup argument carry values across OpControlBarrier.
reference: SPIR-V 1.0, Barrier Instructions
tags: [program, spirv]
requires: {limits: {address_bits: 64}}
source: kernel.spv
global: 4
local: 4
args:
  out: {buffer: int, expect: [12, 6, 2, 0]}
  argument: {local: int, count: 4}
