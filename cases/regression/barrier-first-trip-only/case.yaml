about: >-
  A loop may hold a barrier that all work-items meet in its first trip, though they then make
  different numbers of trips. Editions before 3.0 word the rule more strictly.
reference: OpenCL C 3.0, Synchronization Functions
tags: [regression, barrier]
global: 4
local: 4
timeout: 10
args:
  out: {buffer: int, count: 4, fill: -1, expect: [4, 7, 9, 10]}  # partial sums of 4, 3, 2, 1
