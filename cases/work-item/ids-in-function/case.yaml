about: Work-item functions give the same answers in a called function as in the kernel.
reference: OpenCL C 3.0, Work-Item Functions
tags: [work-item]
variants:
  LOCAL:
    - {value: 7, with: {GLOBAL: 14}}
options: -cl-opt-disable
global: $GLOBAL
local: $LOCAL
goldens: $LOCAL
args:
  out: {buffer: int4, count: $GLOBAL}
