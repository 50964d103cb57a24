about: An inclusive scan covers the lanes up to and including the caller.
reference: OpenCL C 3.0, Sub-Group Functions
tags: [sub-group]
variants:
  T:
    - {value: int, with: {LOW: INT_MIN, HIGH: INT_MAX}}
    - {value: uint, with: {LOW: 0, HIGH: UINT_MAX}}
    - {value: long, with: {LOW: LONG_MIN, HIGH: LONG_MAX}}
    - {value: ulong, with: {LOW: 0, HIGH: ULONG_MAX}}
    - {value: float, with: {LOW: -INFINITY, HIGH: INFINITY}}
    - value: double
      with: {LOW: -INFINITY, HIGH: INFINITY}
      requires: {extensions: [cl_khr_fp64]}
    - value: half
      with: {LOW: -INFINITY, HIGH: INFINITY}
      requires: {extensions: [cl_khr_fp16]}
requires: {features: [__opencl_c_subgroups]}
options: -cl-std=CL3.0 -DT=$T -DLOW=$LOW -DHIGH=$HIGH
global: 36
local: 18
args:
  in: {buffer: int, file: parallel/sub-group-inputs.txt}
  by_add: &agrees {buffer: int, count: 36, expect: {fill: 1}}
  by_min: *agrees
  by_max: *agrees
