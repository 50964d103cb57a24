about: read_imagei extends the sign of narrow channels.
reference: OpenCL C 3.0, Conversion Rules for Signed and Unsigned Integer Channel Data Types
tags: [image]
variants:
  CHANNEL:
    - {value: SIGNED_INT8, with: {T: char}}
    - {value: SIGNED_INT16, with: {T: short}}
    - {value: SIGNED_INT32, with: {T: int}}
requires: {images: true}
source: image/row.cl
options: -DREAD=read_imagei -DTEXEL=int4
global: 2
local: 1
goldens: $CHANNEL
args:
  picture: {image2d: $T, order: RGBA, channel: $CHANNEL, size: [2, 1], file: $CHANNEL.txt}
  texels: {buffer: int4, count: 2}
