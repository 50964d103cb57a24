about: Kernels whose names are prefixes of each other, or differ only in case, are told apart.
reference: OpenCL API 3.0, Creating Kernel Objects
tags: [program]
steps:
  - build: {source: kernel.cl}
  - launch: {kernel: stage_2, args: {out: {buffer: int, expect: [2]}}}
  - launch: {kernel: stage, args: {out: {buffer: int, expect: [1]}}}
  - launch: {kernel: Stage, args: {out: {buffer: int, expect: [3]}}}
