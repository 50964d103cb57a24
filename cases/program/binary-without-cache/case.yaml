about: >-
  A binary round trip works with the disk cache turned off. Drivers other than PoCL ignore the
  setting.
reference: OpenCL API 3.0, Building Program Executables
tags: [program, cache]
env: {POCL_KERNEL_CACHE: "0"}
steps:
  - build: {source: language/round-trip.cl, options: -D FACTOR=4}
  - reload: {}
  - launch:
      global: 4
      local: 4
      args:
        out: {buffer: int, expect: [4005, 405, 45, 9]}
        argument: {local: int, count: 4}
        base: {scalar: int, value: 5}
