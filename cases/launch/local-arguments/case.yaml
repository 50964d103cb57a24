about: >-
  Local arguments of odd sizes overlap neither each other nor a local variable, and may grow between
  launches.
reference: OpenCL API 3.0, Setting Kernel Arguments
tags: [launch]
steps:
  - build: {source: kernel.cl}
  - launch:
      global: 6
      local: 3
      args:
        bytes: {local: char, count: 3}
        out: {buffer: long, count: 6, expect: {range: {start: 0, step: 1111}}}
        wide: {local: long4, count: 3}
        shorts: {local: short, count: 3}
  - launch:
      global: 62
      local: 31
      args:
        bytes: {local: char, count: 31}
        out: {buffer: long, count: 62, expect: {range: {start: 0, step: 1111}}}
        wide: {local: long4, count: 31}
        shorts: {local: short, count: 31}
