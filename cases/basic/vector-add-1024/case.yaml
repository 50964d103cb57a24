about: 1,024 groups of one work-item each add a pair, i and 2i.
reference: OpenCL C 3.0, Arithmetic Operators
tags: [basic, smoke]
global: 1024
local: 1
args:
  a: {buffer: float, count: 1024, range: {start: 0, step: 1}, access: read_only}
  b: {buffer: float, count: 1024, range: {start: 0, step: 2}, access: read_only}
  sum: {buffer: float, count: 1024, expect: {range: {start: 0, step: 3}}, access: write_only}
