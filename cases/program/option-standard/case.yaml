about: Every standard option is accepted, and leaves exact arithmetic on ordinary numbers as it is.
reference: OpenCL API 3.0, Compiler Options
tags: [program, options]
variants:
  OPTION:
    - -cl-denorms-are-zero
    - -cl-mad-enable
    - -cl-no-signed-zeros
    - -cl-finite-math-only
    - -cl-unsafe-math-optimizations
    - -cl-std=CL1.1
    - {value: -cl-uniform-work-group-size, requires: {opencl: "2.0"}}
    - {value: -g, requires: {opencl: "2.0"}}
    - {value: -cl-no-subgroup-ifp, requires: {opencl: "2.1"}}
options: $OPTION
global: 4
args:
  in: {buffer: float, values: [-1, 0, 1.5, 100]}
  # Some of these options leave the sign of a zero open.
  out: {buffer: float, expect: [0, 0, 3.75, 10100], zeros: either}
