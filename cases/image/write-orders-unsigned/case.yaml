about: write_imageui stores only the channels that the order has.
reference: OpenCL C 3.0, Mapping Image Channels to Color Values
tags: [image]
variants:
  ORDER:
    - {value: R, with: {STORED: [1, 5]}}
    - {value: A, with: {STORED: [4, 8]}}
    - {value: RG, with: {STORED: [1, 2, 5, 6]}}
    - {value: RA, with: {STORED: [1, 4, 5, 8]}}
requires: {images: true}
source: image/row.cl
options: -DWRITE=write_imageui -DTEXEL=uint4
global: 2
local: 1
args:
  texels: {buffer: uint4, values: [[1, 2, 3, 4], [5, 6, 7, 8]]}
  picture: {image2d: ushort, order: $ORDER, channel: UNSIGNED_INT16, size: [2, 1], expect: $STORED}
