about: >-
  Floats round to HALF_FLOAT channels to nearest even or towards zero, and keep infinities and
  NaN.
reference: OpenCL C 3.0, Conversion Rules for Half-Precision Floating-Point Channel Data Type
tags: [image]
requires: {images: true}
source: image/row.cl
options: -DWRITE=write_imagef -DTEXEL=float4
global: 6
local: 1
args:
  texels: {buffer: float4, file: in.txt}
  picture: {image2d: half, order: RGBA, channel: HALF_FLOAT, size: [6, 1]}
