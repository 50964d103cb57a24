about: get_global_id gives the right answer when asked again after a barrier in a uniform branch.
reference: OpenCL C 3.0, Synchronization Functions
tags: [barrier]
variants:
  LOCAL:
    - {value: 1, with: {GLOBAL: 2}}
    - {value: 7, with: {GLOBAL: 14}}
global: $GLOBAL
local: $LOCAL
goldens: $LOCAL
args:
  in: {buffer: int, count: $GLOBAL, range: {start: 1}}
  out: {buffer: int, count: $GLOBAL, fill: 0}
