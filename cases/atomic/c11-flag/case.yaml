about: Exactly one item finds an atomic_flag clear, and it is clear again after atomic_flag_clear.
reference: OpenCL C 3.0, Atomic Flag Type and Operations
tags: [atomic]
variants:
  SPACE:
    - {value: global, with: {CELLS: {buffer: int, count: 1, expect: ignore}}}
    - {value: local, with: {CELLS: {local: int, count: 1}}}
  FORM:
    - {name: explicit, value: -DEXPLICIT}
    - name: implicit
      value: ""
      requires: {features: [__opencl_c_atomic_order_seq_cst, __opencl_c_atomic_scope_device]}
requires: {opencl_c: "3.0"}
options: -cl-std=CL3.0 -DSPACE=$SPACE $FORM
global: 48
local: 48
args:
  won_first: &winners
    buffer: int
    count: 48
    unordered: true
    expect: {file: parallel/atomic-one-winner.txt}
  won_second: *winners
  storage: $CELLS
