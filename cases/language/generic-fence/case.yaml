about: get_fence accepts a generic pointer and returns a valid combination of fence flags.
reference: OpenCL C 3.0, Address Space Qualifier Functions
tags: [language, address-space]
requires: {features: [__opencl_c_generic_address_space]}
options: -cl-std=CL3.0
args:
  out: {buffer: int}
