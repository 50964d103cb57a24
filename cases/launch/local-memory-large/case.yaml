about: A group can use 31 KiB of local memory, half as an argument and half as a variable.
reference: OpenCL API 3.0, Setting Kernel Arguments
tags: [launch]
requires: {limits: {local_mem_size: 32768}}
global: 16
local: 16
args:
  argument: {local: int, count: 3968}
  wrong_cells: {buffer: int, count: 16, expect: {fill: 0}}
