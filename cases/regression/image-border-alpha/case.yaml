about: The border colour of a CL_R image is (0, 0, 0, 1).
reference: OpenCL C 3.0, Determining the Border Color or Value
tags: [regression, image]
local: 1
requires: {images: true}
args:
  picture: {image2d: float, order: R, channel: FLOAT, size: [2, 1], values: [1, 5]}
  out: {buffer: float4, expect: [[5, 0, 0, 1], [0, 0, 0, 1]]}
