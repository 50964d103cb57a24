about: HALF_FLOAT channels convert to float without loss.
reference: OpenCL C 3.0, Conversion Rules for Half-Precision Floating-Point Channel Data Type
tags: [image]
requires: {images: true}
source: image/row.cl
options: -DREAD=read_imagef -DTEXEL=float4
global: 4
local: 1
args:
  picture: {image2d: half, order: RGBA, channel: HALF_FLOAT, size: [4, 1], file: in.txt}
  texels: {buffer: float4, count: 4}
