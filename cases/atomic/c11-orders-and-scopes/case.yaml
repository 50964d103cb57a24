about: C11 atomics lose no update under each memory order and scope, explicit or implied.
reference: OpenCL C 3.0, Order and Consistency; Memory Scope
tags: [atomic]
variants:
  FORM:
    - name: implicit
      value: ""
      with: {SPACE: global, CELLS: &global {buffer: int, count: 11, expect: ignore}}
      requires: {features: [__opencl_c_atomic_order_seq_cst, __opencl_c_atomic_scope_device]}
    - name: implicit-local
      value: ""
      with: {SPACE: local, CELLS: &local {local: int, count: 11}}
      requires: {features: [__opencl_c_atomic_order_seq_cst, __opencl_c_atomic_scope_device]}
    - name: acquire
      value: -DORDER=memory_order_acquire
      with: {SPACE: global, CELLS: *global}
      requires: {features: [__opencl_c_atomic_order_acq_rel, __opencl_c_atomic_scope_device]}
    - name: release-work-group
      value: -DORDER=memory_order_release -DSCOPE=memory_scope_work_group
      with: {SPACE: local, CELLS: *local}
      requires: {features: [__opencl_c_atomic_order_acq_rel]}
    - name: acq-rel-device
      value: -DORDER=memory_order_acq_rel -DSCOPE=memory_scope_device
      with: {SPACE: global, CELLS: *global}
      requires: {features: [__opencl_c_atomic_order_acq_rel, __opencl_c_atomic_scope_device]}
    - name: seq-cst-all-devices
      value: -DORDER=memory_order_seq_cst -DSCOPE=memory_scope_all_devices
      with: {SPACE: global, CELLS: *global}
      requires: {features: [__opencl_c_atomic_order_seq_cst, __opencl_c_atomic_scope_all_devices]}
requires: {opencl_c: "3.0"}
options: -cl-std=CL3.0 -DC11 -DT=int -DSPACE=$SPACE $FORM
source: parallel/atomic-contention.cl
global: 48
local: 48
args:
  totals:
    buffer: int
    values: [0, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0]
    expect: {file: parallel/atomic-totals.txt}
  from_add: {buffer: int, count: 48, unordered: true, expect: {range: {step: 3}}}
  from_sub: {buffer: int, count: 48, unordered: true, expect: {range: {step: -3}}}
  from_inc: {buffer: int, count: 48, unordered: true, expect: {range: {step: 1}}}
  from_dec: {buffer: int, count: 48, unordered: true, expect: {range: {step: -1}}}
  from_xchg: {buffer: int, count: 49, unordered: true, expect: {range: {step: 1}}}
  won: {buffer: int, count: 48, unordered: true, expect: {file: parallel/atomic-one-winner.txt}}
  cells: $CELLS
