about: >-
  Samplers declared at program scope and in a kernel act as their bits say, also when passed to a
  function.
reference: OpenCL C 3.0, Samplers
tags: [image]
requires: {images: true}
args:
  picture: {image2d: float, order: RGBA, channel: FLOAT, size: [4, 1], range: {start: 1}}
  reds: {buffer: float, count: 5, abs: 0.125}
  at: {scalar: float, value: 1.375}
