about: A loop whose bounds depend on the ids runs in full under a guard on the ids.
reference: OpenCL C 3.0, Work-Item Functions
tags: [work-item]
variants:
  LOCAL:
    - {value: 5, with: {GLOBAL: 10}}
    - {value: 40, with: {GLOBAL: 80}}
global: $GLOBAL
local: $LOCAL
goldens: $LOCAL
args:
  out: {buffer: int, count: $GLOBAL, fill: 0}
