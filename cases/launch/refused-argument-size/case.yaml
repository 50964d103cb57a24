about: An argument of the wrong size is refused, and the kernel still runs with the right one.
reference: OpenCL API 3.0, Setting Kernel Arguments
tags: [launch, negative]
variants:
  GIVEN: [char, long]
steps:
  - build: {source: kernel.cl}
  - launch:
      error: CL_INVALID_ARG_SIZE
      args:
        value: {scalar: $GIVEN, value: 1}
        out: {buffer: int, values: [0]}
  - launch:
      args:
        value: {scalar: int, value: 7}
        out: {buffer: int, expect: [7]}
