about: An argument of the wrong size is refused.
reference: OpenCL API 3.0, Setting Kernel Arguments
tags: [launch, negative]
variants:
  GIVEN: [char, long]
error: CL_INVALID_ARG_SIZE
args:
  value: {scalar: $GIVEN, value: 1}
  out: {buffer: int, values: [0]}
