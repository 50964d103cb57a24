about: Operations that an item skips have no effect, even where they would trap.
reference: OpenCL C 3.0, Work-Item Functions
tags: [work-item]
variants:
  LOCAL:
    - {value: 40, with: {GLOBAL: 80}}
global: $GLOBAL
local: $LOCAL
goldens: $LOCAL
args:
  in: {buffer: int, count: $GLOBAL, range: {start: 1}}
  out: {buffer: int, count: $GLOBAL}
