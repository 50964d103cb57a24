about: -cl-kernel-arg-info only adds information, also for a kernel that has no arguments.
reference: OpenCL API 3.0, Options for Querying Kernel Argument Information
tags: [program]
options: -cl-kernel-arg-info
kernel: store
args:
  out: {buffer: int, expect: [7]}
