about: write_imageui saturates to the range of the channel.
reference: OpenCL C 3.0, Conversion Rules for Signed and Unsigned Integer Channel Data Types
tags: [image]
variants:
  CHANNEL:
    - {value: UNSIGNED_INT8, with: {T: uchar}}
    - {value: UNSIGNED_INT16, with: {T: ushort}}
    - {value: UNSIGNED_INT32, with: {T: uint}}
requires: {images: true}
source: image/row.cl
options: -DWRITE=write_imageui -DTEXEL=uint4
global: 3
local: 1
goldens: $CHANNEL
args:
  texels: {buffer: uint4, file: texels.txt}
  picture: {image2d: $T, order: RGBA, channel: $CHANNEL, size: [3, 1]}
