about: The functions that count, scan, search and test a ballot agree with its bits.
reference: OpenCL C 3.0, Built-in Sub-Group Ballot Functions
tags: [sub-group]
variants:
  LOCAL:
    - {value: 18, with: {GLOBAL: 36}}
requires: {features: [__opencl_c_subgroups], extensions: [cl_khr_subgroup_ballot]}
options: -cl-std=CL3.0
global: $GLOBAL
local: $LOCAL
args:
  in: {buffer: int, file: parallel/sub-group-inputs.txt}
  bit_count: &agrees {buffer: int, count: 36, expect: {fill: 1}}
  inclusive_scan: *agrees
  exclusive_scan: *agrees
  find_lsb: *agrees
  find_msb: *agrees
  bit_extract: *agrees
  inverse_ballot: *agrees
