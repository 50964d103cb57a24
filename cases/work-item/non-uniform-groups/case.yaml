about: >-
  In OpenCL C 2.0 the last groups of a launch are smaller where the local size does not divide the
  global size.
reference: OpenCL C 3.0, Work-Item Functions
tags: [work-item]
variants:
  GLOBAL:
    - name: 1d
      value: 23
      with:
        NAME: 1d
        LOCAL: 9
        OFFSET: 7
        COUNT: 23
        ENQUEUED: [9, 1, 1]
        GROUPS: [3, 1, 1]
    - name: 2d
      value: [5, 3]
      with:
        NAME: 2d
        LOCAL: [3, 4]
        OFFSET: [0, 2]
        COUNT: 15
        ENQUEUED: [3, 4, 1]
        GROUPS: [2, 1, 1]
    - name: 3d
      value: [3, 4, 3]
      with:
        NAME: 3d
        LOCAL: [2, 3, 2]
        OFFSET: [1, 20, 300]
        COUNT: 36
        ENQUEUED: [2, 3, 2]
        GROUPS: [2, 2, 2]
requires: {opencl_c: "2.0"}
source: parallel/linear-ids.cl
options: -cl-std=CL2.0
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
