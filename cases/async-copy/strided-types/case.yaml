about: >-
  async_work_group_strided_copy counts strides in elements of every type and width, and leaves the
  gaps alone.
reference: OpenCL C 3.0, Async Copies and Prefetch
tags: [async-copy]
variants:
  T: [char, uchar, short, ushort, int, uint, long, ulong, float,
      {value: double, requires: {extensions: [cl_khr_fp64]}},
      {value: half, requires: {extensions: [cl_khr_fp16]}}]
options: -DT=$T
global: 2
local: 2
args:
  in1: {buffer: $T, count: 7, range: {start: 1}}
  out1: {buffer: $T, count: 6, fill: 0}
  in2: {buffer: "${T}2", count: 7, range: {start: 1}}
  out2: {buffer: "${T}2", count: 6, fill: 0}
  in3: {buffer: "${T}3", count: 7, range: {start: 1}}
  out3: {buffer: "${T}3", count: 6, fill: 0}
  in4: {buffer: "${T}4", count: 7, range: {start: 1}}
  out4: {buffer: "${T}4", count: 6, fill: 0}
  in8: {buffer: "${T}8", count: 7, range: {start: 1}}
  out8: {buffer: "${T}8", count: 6, fill: 0}
  in16: {buffer: "${T}16", count: 7, range: {start: 1}}
  out16: {buffer: "${T}16", count: 6, fill: 0}
  count: {scalar: uint, value: 3}
