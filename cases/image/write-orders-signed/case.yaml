about: write_imagei stores the components that each channel order has, in its order.
reference: OpenCL C 3.0, Mapping Image Channels to Color Values
tags: [image]
variants:
  ORDER:
    - {value: R, with: {STORED: [1, 5]}}
    - {value: A, with: {STORED: [4, 8]}}
    - {value: RG, with: {STORED: [1, 2, 5, 6]}}
    - {value: RA, with: {STORED: [1, 4, 5, 8]}}
    - {value: BGRA, with: {STORED: [3, 2, 1, 4, 7, 6, 5, 8]}}
    - {value: ARGB, with: {STORED: [4, 1, 2, 3, 8, 5, 6, 7]}}
    - {value: ABGR, with: {STORED: [4, 3, 2, 1, 8, 7, 6, 5]}}
requires: {images: true}
source: image/row.cl
options: -DWRITE=write_imagei -DTEXEL=int4
global: 2
local: 1
args:
  texels: {buffer: int4, values: [[1, 2, 3, 4], [5, 6, 7, 8]]}
  picture: {image2d: char, order: $ORDER, channel: SIGNED_INT8, size: [2, 1], expect: $STORED}
