about: >-
  Two builds of the same source and options see a header as it is when each is built. The second
  program is created before the header changes, and the first stays alive.
reference: OpenCL API 3.0, Building Program Executables
tags: [regression, smoke, cache]
steps:
  - copy: {from: first.h, to: chosen.h}
  - build: {source: kernel.cl, name: before}
  - launch: {program: before, kernel: report, global: [1, 1, 1], local: [1, 1, 1]}
  - create: {source: kernel.cl, name: after}
  - copy: {from: second.h, to: chosen.h}
  - build: {program: after}
  - launch: {program: after, kernel: report, global: [1, 1, 1], local: [1, 1, 1]}
