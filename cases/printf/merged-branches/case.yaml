about: Each branch prints its own format and literal, even when an optimiser merges the calls.
reference: OpenCL C 3.0, printf
tags: [printf]
global: 4
local: 4
