about: Each item changes its own copy of a short byte array that starts from constants.
reference: OpenCL C 3.0, Initialization
tags: [work-item]
variants:
  LOCAL:
    - {value: 7, with: {GLOBAL: 14}}
global: $GLOBAL
local: $LOCAL
goldens: $LOCAL
args:
  out: {buffer: int, count: $GLOBAL}
  slot: {scalar: int, value: 1}
