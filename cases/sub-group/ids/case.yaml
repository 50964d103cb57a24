about: >-
  Sub-groups partition a group: their ids, lanes, sizes and count agree with one another.
reference: OpenCL C 3.0, Work-Item Functions
tags: [sub-group]
variants:
  LOCAL:
    - {value: 18, with: {GLOBAL: 36}}
    - {value: [4, 3], with: {GLOBAL: [4, 9]}}
    - {value: 1, with: {GLOBAL: 36}}
    - {value: [1, 9], with: {GLOBAL: [2, 18]}}
requires: {features: [__opencl_c_subgroups]}
options: -cl-std=CL3.0
global: $GLOBAL
local: $LOCAL
args:
  size_is_members: &agrees {buffer: int, count: 36, expect: {fill: 1}}
  size_within_max: *agrees
  lane_is_unique: *agrees
  count_is_leaders: *agrees
  enqueued_count: *agrees
  same_in_all_items: *agrees
