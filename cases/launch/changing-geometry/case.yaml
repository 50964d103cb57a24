about: >-
  One kernel is launched with and without an offset, and at other sizes. Nothing is carried over
  from the launch before.
reference: OpenCL API 3.0, Executing Kernels
tags: [launch]
buffers:
  data: {buffer: int, count: 8, fill: 0, expect: [3, 3, 2, 2, 3, 3, 2, 2]}
steps:
  - build: {source: language/increment.cl}
  - launch: {global: 8, local: 2, args: {cells: {use: data, expect: {fill: 1}}}}
  - launch:
      global: 2
      local: 2
      offset: 4
      args: {cells: {use: data, expect: [1, 1, 1, 1, 2, 2, 1, 1]}}
  - launch: {global: 2, local: 2, args: {cells: {use: data}}}
  - launch: {global: 8, local: 8, args: {cells: {use: data}}}
