about: Every work-item of every group prints its own lines, from a loop in a function.
reference: OpenCL C 3.0, printf Output Synchronization
tags: [printf]
global: [16, 2]
local: [8, 1]
