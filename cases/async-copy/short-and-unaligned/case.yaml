about: Copies of 0 to 5 bytes between odd addresses touch nothing beside them.
reference: OpenCL C 3.0, Async Copies and Prefetch
tags: [async-copy]
global: 18
local: 3
args:
  in: {buffer: uchar, count: 8, range: {start: 1}}
  tiles: {buffer: uchar8, count: 6}
  stored: {buffer: uchar, count: 48, fill: 0}
