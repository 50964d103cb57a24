about: >-
  A program rebuilt from its binary keeps its constants, local memory, formats and -D values, also
  at a local size never used before.
reference: OpenCL API 3.0, Creating Program Objects
tags: [program, binary]
steps:
  - build: {source: language/round-trip.cl, options: -D FACTOR=2}
  - launch:
      global: 4
      local: 4
      args:
        out: {buffer: int, expect: [2005, 205, 25, 7]}
        argument: {local: int, count: 4}
        base: {scalar: int, value: 5}
  - reload: {}
  - launch:
      global: 4
      local: 4
      args:
        out: {buffer: int, expect: [2005, 205, 25, 7]}
        argument: {local: int, count: 4}
        base: {scalar: int, value: 5}
  - launch:
      global: 4
      local: 2
      args:
        out: {buffer: int, expect: [25, 7, 2005, 205]}
        argument: {local: int, count: 4}
        base: {scalar: int, value: 5}
