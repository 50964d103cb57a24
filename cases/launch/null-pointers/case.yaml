about: A null buffer is a null pointer in the kernel, for global and constant arguments.
reference: OpenCL API 3.0, Setting Kernel Arguments
tags: [launch]
variants:
  OPT: [{value: "", name: default}, {value: -cl-opt-disable, name: O0}]
options: $OPT
args:
  no_global: {buffer: int, null: true}
  no_constant: {buffer: int, null: true}
  present: {buffer: int, values: [7]}
  out: {buffer: int}
