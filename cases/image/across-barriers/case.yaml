about: Images and samplers stay usable in a loop with barriers.
reference: OpenCL C 3.0, Built-in Image Read Functions
tags: [image]
requires: {images: true}
global: 9
local: 9
args:
  source: {image2d: int, order: RGBA, channel: SIGNED_INT32, size: [9, 3], range: {start: 0}}
  how: {sampler: {normalized: false, addressing: CLAMP_TO_EDGE, filter: NEAREST}}
  flipped: {image2d: int, order: RGBA, channel: SIGNED_INT32, size: [9, 3]}
