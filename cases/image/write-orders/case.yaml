about: write_imagef stores the components that each channel order has, in its order.
reference: OpenCL C 3.0, Mapping Image Channels to Color Values
tags: [image]
variants:
  ORDER:
    - {value: R, with: {STORED: [51, 204]}}
    - {value: A, with: {STORED: [204, 51]}}
    - {value: RG, with: {STORED: [51, 102, 204, 255]}}
    - {value: RA, with: {STORED: [51, 204, 204, 51]}}
    - {value: BGRA, with: {STORED: [153, 102, 51, 204, 0, 255, 204, 51]}}
    - {value: ARGB, with: {STORED: [204, 51, 102, 153, 51, 204, 255, 0]}}
    - {value: ABGR, with: {STORED: [204, 153, 102, 51, 51, 0, 255, 204]}}
requires: {images: true}
source: image/row.cl
options: -DWRITE=write_imagef -DTEXEL=float4
global: 2
local: 1
args:
  texels: {buffer: float4, values: [[0.2, 0.4, 0.6, 0.8], [0.8, 1.0, 0.0, 0.2]]}
  picture: {image2d: uchar, order: $ORDER, channel: UNORM_INT8, size: [2, 1], expect: $STORED}
