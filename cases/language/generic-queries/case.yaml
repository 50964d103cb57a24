about: >-
  to_global, to_local and to_private return a pointer to their own address space unchanged. Whether
  they can cast the others is left to the device.
reference: OpenCL C 3.0, Address Space Qualifier Functions
tags: [language, address-space]
requires: {features: [__opencl_c_generic_address_space]}
options: -cl-std=CL3.0
args:
  cell: {buffer: int, values: [0]}
  argument: {local: int, count: 1}
  out: {buffer: int3}
  one: {scalar: int, value: 1}
