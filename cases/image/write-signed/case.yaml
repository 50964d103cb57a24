about: write_imagei saturates to the range of the channel.
reference: OpenCL C 3.0, Conversion Rules for Signed and Unsigned Integer Channel Data Types
tags: [image]
variants:
  CHANNEL:
    - {value: SIGNED_INT8, with: {T: char}}
    - {value: SIGNED_INT16, with: {T: short}}
    - {value: SIGNED_INT32, with: {T: int}}
requires: {images: true}
source: image/row.cl
options: -DWRITE=write_imagei -DTEXEL=int4
global: 4
local: 1
goldens: $CHANNEL
args:
  texels: {buffer: int4, file: texels.txt}
  picture: {image2d: $T, order: RGBA, channel: $CHANNEL, size: [4, 1]}
