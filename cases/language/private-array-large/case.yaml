about: Each work-item has its own copy of a 4 KiB private array that it indexes at run time.
reference: OpenCL C 3.0, Address Space Qualifiers
tags: [language, address-space]
global: 32
local: 16
args:
  out: {buffer: int, count: 32, expect: {range: {start: 0, step: 1001}}}
  stride: {scalar: int, value: 37}
