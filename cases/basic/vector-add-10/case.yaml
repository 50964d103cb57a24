about: Ten work-items each add a pair, i and 10 - i, at a local size that the driver chooses.
reference: OpenCL C 3.0, Arithmetic Operators
tags: [basic, smoke]
global: 10
args:
  a: {buffer: float, count: 10, range: {start: 0, step: 1}, access: read_only}
  b: {buffer: float, count: 10, range: {start: 10, step: -1}, access: read_only}
  sum: {buffer: float, count: 10, expect: {fill: 10}, access: write_only}
