about: >-
  A new process that builds the same program gets a working one, at an old and a new local size.
  Other options give another.
reference: OpenCL API 3.0, Building Program Executables
tags: [program, cache]
steps:
  - build: {source: language/round-trip.cl, options: -D FACTOR=2}
  - launch:
      global: 4
      local: 4
      args:
        out: {buffer: int, expect: [2005, 205, 25, 7]}
        argument: {local: int, count: 4}
        base: {scalar: int, value: 5}
  - restart:
  - build: {source: language/round-trip.cl, options: -D FACTOR=2}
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
  - build: {source: language/round-trip.cl, options: -D FACTOR=3}
  - launch:
      global: 4
      local: 4
      args:
        out: {buffer: int, expect: [3005, 305, 35, 8]}
        argument: {local: int, count: 4}
        base: {scalar: int, value: 5}
