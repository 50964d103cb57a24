about: read_imageui puts each channel order into RGBA, with the integer 1 for a missing alpha.
reference: OpenCL C 3.0, Mapping Image Channels to Color Values
tags: [image]
variants:
  ORDER:
    - {value: R, with: {STORED: [2, 6]}}
    - {value: A, with: {STORED: [2, 6]}}
    - {value: RG, with: {STORED: [2, 3, 6, 7]}}
    - {value: RA, with: {STORED: [2, 3, 6, 7]}}
requires: {images: true}
source: image/row.cl
options: -DREAD=read_imageui -DTEXEL=uint4
global: 2
local: 1
goldens: $ORDER
args:
  picture: {image2d: ushort, order: $ORDER, channel: UNSIGNED_INT16, size: [2, 1], values: $STORED}
  texels: {buffer: uint4, count: 2}
