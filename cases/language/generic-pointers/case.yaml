about: An unqualified pointer reaches global, local and private memory, and can be cast back.
reference: OpenCL C 3.0, The Generic Address Space
tags: [language, address-space]
requires: {features: [__opencl_c_generic_address_space]}
variants:
  OPT: [{value: "", name: default}, {value: -cl-opt-disable, name: O0}]
options: -cl-std=CL3.0 $OPT
args:
  cell: {buffer: int, values: [100], expect: [101]}
  out: {buffer: int}
  one: {scalar: int, value: 1}
