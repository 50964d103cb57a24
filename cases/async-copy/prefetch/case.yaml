about: prefetch takes every type and width and changes no result.
reference: OpenCL C 3.0, Async Copies and Prefetch
tags: [async-copy]
variants:
  TYPES:
    - core
    - {value: double, requires: {extensions: [cl_khr_fp64]}}
    - {value: half, requires: {extensions: [cl_khr_fp16]}}
options: -DTYPES_$TYPES
global: 8
args:
  in: {buffer: int, count: 64, range: {start: 0}}
  out: {buffer: int, count: 8, expect: {range: {start: 0}}}
