about: The expected value of a compare-exchange may lie in global, local or private memory.
reference: OpenCL C 3.0, The atomic_compare_exchange Functions
tags: [atomic]
requires: {opencl_c: "3.0"}
options: -cl-std=CL3.0
args:
  cell: {buffer: int, values: [5], expect: [8]}
  in_global: {buffer: int, values: [0], expect: [5]}
  found: {buffer: int, expect: [6, 7]}   # in local, in private
  verdicts: {buffer: int, expect: [0, 1, 0, 1, 0, 1]}
