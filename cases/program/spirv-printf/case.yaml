about: The printf instruction of OpenCL.std prints from a UniformConstant format.
reference: OpenCL SPIR-V Environment 3.0, Extended Instruction Sets
tags: [program, spirv]
requires: {limits: {address_bits: 64}}
source: kernel.spv
args:
  n: {scalar: int, value: -42}
