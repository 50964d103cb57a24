about: A launch whose offset plus size does not fit size_t is refused.
reference: OpenCL API 3.0, Executing Kernels
tags: [launch, negative]
requires: {limits: {address_bits: 64}}
global: 4
offset: 18446744073709551614
error: CL_INVALID_GLOBAL_OFFSET
args:
  out: {buffer: int, values: [0]}
