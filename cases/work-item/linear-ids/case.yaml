about: Linear ids count from zero whatever the offset, with dimension 0 varying fastest.
reference: OpenCL C 3.0, Work-Item Functions
tags: [work-item]
variants:
  GLOBAL:
    - name: 1d
      value: 10
      with:
        NAME: 1d
        LOCAL: 5
        OFFSET: 7
        COUNT: 10
        ENQUEUED: [5, 1, 1]
        GROUPS: [2, 1, 1]
    - name: 3d
      value: [4, 3, 4]
      with:
        NAME: 3d
        LOCAL: [2, 3, 2]
        OFFSET: [1, 20, 300]
        COUNT: 48
        ENQUEUED: [2, 3, 2]
        GROUPS: [2, 1, 2]
requires: {opencl_c: "3.0"}
source: parallel/linear-ids.cl
options: -cl-std=CL3.0
global: $GLOBAL
local: $LOCAL
offset: $OFFSET
goldens: $NAME
args:
  global_linear_id: {buffer: uint, count: $COUNT, expect: {range: {start: 0}}}
  local_linear_id: {buffer: uint, count: $COUNT}
  local_size: {buffer: uint3, count: $COUNT}
  enqueued_local_size: {buffer: uint3, count: $COUNT, expect: {fill: $ENQUEUED}}
  num_groups: {buffer: uint3, count: $COUNT, expect: {fill: $GROUPS}}
  items_at_barrier: {buffer: uint, count: $COUNT}
