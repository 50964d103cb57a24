about: sRGB colour channels are made linear when read, and alpha is left as it is.
reference: OpenCL C 3.0, Conversion Rules for sRGBA and sBGRA Images
tags: [image]
requires: {images: true}
source: image/row.cl
options: -DREAD=read_imagef -DTEXEL=float4
global: 3
local: 1
args:
  picture:
    image2d: uchar
    order: sRGBA
    channel: UNORM_INT8
    size: [3, 1]
    values: [[0, 255, 10, 0], [11, 64, 128, 255], [188, 254, 1, 51]]
  # Half a step of the stored value is allowed, which is at most this much in linear light.
  texels: {buffer: float4, count: 3, abs: 0.0045}
