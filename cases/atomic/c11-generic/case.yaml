about: C11 atomics take generic pointers to global, local and program-scope objects.
reference: OpenCL C 3.0, Atomic Functions
tags: [atomic]
variants:
  STD:
    - {value: CL2.0, requires: {opencl_c: "2.0"}}
    - value: CL3.0
      requires:
        features:
          - __opencl_c_generic_address_space
          - __opencl_c_program_scope_global_variables
          - __opencl_c_atomic_order_seq_cst
          - __opencl_c_atomic_scope_device
options: -cl-std=$STD
global: 24
local: 24
args:
  far: {buffer: int, values: [100], expect: [108]}
  totals: {buffer: int, expect: [108, 208, 308]}   # global, local, program scope
