about: FLOAT channels are written unchanged, infinities and the sign of zero included.
reference: OpenCL C 3.0, Conversion Rules for Floating-Point Channel Data Type
tags: [image]
requires: {images: true}
source: image/row.cl
options: -DWRITE=write_imagef -DTEXEL=float4
global: 2
local: 1
args:
  texels: {buffer: float4, file: in.txt}
  picture: {image2d: float, order: RGBA, channel: FLOAT, size: [2, 1]}
