about: >-
  Release and acquire fences around a relaxed counter publish plain stores to the last item to
  arrive.
reference: OpenCL C 3.0, Fences
tags: [atomic]
variants:
  SCOPE:
    - {value: work_group, with: {LOCAL: 48}}
    - value: device
      with: {LOCAL: 4}
      requires: {features: [__opencl_c_atomic_order_acq_rel, __opencl_c_atomic_scope_device]}
requires: {opencl_c: "3.0"}
options: -cl-std=CL3.0 -DSCOPE=memory_scope_$SCOPE
global: 48
local: $LOCAL
args:
  arrived: {buffer: int, values: [0], expect: [48]}
  parts: {buffer: int, count: 48, expect: {range: {start: 1}}}
  total: {buffer: int, expect: [1176]}   # 1 + 2 + ... + 48
