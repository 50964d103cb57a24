about: >-
  Kernels write through sub-buffers into their parent, and read there what earlier launches wrote.
reference: OpenCL API 3.0, Creating Buffer Objects
tags: [launch]
# 1,024 ints are 4 KiB, which meets the alignment that devices ask of a sub-buffer.
buffers:
  data: {buffer: int, count: 3072, fill: 0, expect: {range: {start: 1, step: 1}}}
steps:
  - build: {source: kernel.cl}
  - launch:
      kernel: number
      global: 1024
      args: {out: {use: data, from: 0, count: 1024}}
  - launch:
      kernel: follow
      global: 1024
      args: {in: {use: data, from: 0, count: 1024}, out: {use: data, from: 1024, count: 1024}}
  - launch:
      kernel: follow
      global: 1024
      args: {in: {use: data, from: 1024, count: 1024}, out: {use: data, from: 2048, count: 1024}}
