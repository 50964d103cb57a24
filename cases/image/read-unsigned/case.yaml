about: read_imageui extends narrow channels with zeros.
reference: OpenCL C 3.0, Conversion Rules for Signed and Unsigned Integer Channel Data Types
tags: [image]
variants:
  CHANNEL:
    - {value: UNSIGNED_INT8, with: {T: uchar}}
    - {value: UNSIGNED_INT16, with: {T: ushort}}
    - {value: UNSIGNED_INT32, with: {T: uint}}
requires: {images: true}
source: image/row.cl
options: -DREAD=read_imageui -DTEXEL=uint4
global: 2
local: 1
goldens: $CHANNEL
args:
  picture: {image2d: $T, order: RGBA, channel: $CHANNEL, size: [2, 1], file: $CHANNEL.txt}
  texels: {buffer: uint4, count: 2}
