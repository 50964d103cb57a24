about: >-
  read_imagef puts each channel order into RGBA, with 0 for a missing colour and 1 for a missing
  alpha.
reference: OpenCL C 3.0, Mapping Image Channels to Color Values
tags: [image]
variants:
  ORDER:
    - {value: R, with: {STORED: [2, 6]}}
    - {value: A, with: {STORED: [2, 6]}}
    - {value: RG, with: {STORED: [2, 3, 6, 7]}}
    - {value: RA, with: {STORED: [2, 3, 6, 7]}}
    - {value: BGRA, with: {STORED: [2, 3, 4, 5, 6, 7, 8, 9]}}
    - {value: ARGB, with: {STORED: [2, 3, 4, 5, 6, 7, 8, 9]}}
    - {value: ABGR, with: {STORED: [2, 3, 4, 5, 6, 7, 8, 9]}}
    - {value: INTENSITY, with: {STORED: [2, 6]}}
    - {value: LUMINANCE, with: {STORED: [2, 6]}}
requires: {images: true}
source: image/row.cl
options: -DREAD=read_imagef -DTEXEL=float4
global: 2
local: 1
goldens: $ORDER
args:
  picture: {image2d: uchar, order: $ORDER, channel: UNORM_INT8, size: [2, 1], values: $STORED}
  texels: {buffer: float4, count: 2, ulp: 1.5}
