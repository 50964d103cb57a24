about: Orders of one and two HALF_FLOAT channels fill in the missing components.
reference: OpenCL C 3.0, Mapping Image Channels to Color Values
tags: [image]
variants:
  ORDER:
    - {value: R, with: {STORED: [2, 6]}}
    - {value: A, with: {STORED: [2, 6]}}
    - {value: RG, with: {STORED: [2, 3, 6, 7]}}
requires: {images: true}
source: image/row.cl
options: -DREAD=read_imagef -DTEXEL=float4
global: 2
local: 1
goldens: $ORDER
args:
  picture: {image2d: half, order: $ORDER, channel: HALF_FLOAT, size: [2, 1], values: $STORED}
  texels: {buffer: float4, count: 2}
