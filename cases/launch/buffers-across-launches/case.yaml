about: Each launch sees what earlier ones wrote, as two buffers swap roles between two kernels.
reference: OpenCL API 3.0, Executing Kernels
tags: [launch, smoke]
buffers:
  ping: {buffer: int, values: [1, 2, 3, 4], expect: [20, 12, 6, 2]}
  pong: {buffer: int, count: 4, fill: 0, expect: [1, 3, 6, 10]}
steps:
  - build: {source: kernel.cl}
  - launch:
      kernel: running_sum
      global: 4
      args: {in: {use: ping}, out: {use: pong, expect: [1, 3, 6, 10]}}
  - launch:
      kernel: reverse_doubled
      global: 4
      args: {in: {use: pong}, out: {use: ping}}
