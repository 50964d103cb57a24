about: A vector of each width reaches the kernel by value with its lanes in order.
reference: OpenCL API 3.0, Setting Kernel Arguments
tags: [language, argument]
variants:
  T:
    - char
    - ushort
    - int
    - ulong
    - float
    - {value: double, requires: {extensions: [cl_khr_fp64]}}
    - {value: half, requires: {extensions: [cl_khr_fp16]}}
options: -D T=$T
args:
  v1: {scalar: "${T}", value: 1}
  v2: {scalar: "${T}2", value: [2, 3]}
  v3: {scalar: "${T}3", value: [4, 5, 6]}
  v4: {scalar: "${T}4", value: [7, 8, 9, 10]}
  v8: {scalar: "${T}8", value: [11, 12, 13, 14, 15, 16, 17, 18]}
  v16: {scalar: "${T}16", value: [19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34]}
  out: {buffer: $T, count: 34, expect: {range: {start: 1, step: 1}}}
