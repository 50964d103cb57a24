about: write_imagef stores only the HALF_FLOAT channels that the order has.
reference: OpenCL C 3.0, Mapping Image Channels to Color Values
tags: [image]
variants:
  ORDER:
    - {value: R, with: {STORED: [1, 5]}}
    - {value: A, with: {STORED: [4, 8]}}
    - {value: RG, with: {STORED: [1, 2, 5, 6]}}
requires: {images: true}
source: image/row.cl
options: -DWRITE=write_imagef -DTEXEL=float4
global: 2
local: 1
args:
  texels: {buffer: float4, values: [[1, 2, 3, 4], [5, 6, 7, 8]]}
  picture: {image2d: half, order: $ORDER, channel: HALF_FLOAT, size: [2, 1], expect: $STORED}
