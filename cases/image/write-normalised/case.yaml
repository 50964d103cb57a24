about: >-
  write_imagef rounds to the nearest step of a normalised channel. No value here is within the 0.1
  of a tie where either neighbour is allowed.
reference: OpenCL C 3.0, Converting Floating-Point Values to Normalized Integer Channel Data Types
tags: [image]
variants:
  CHANNEL:
    - {value: UNORM_INT8, with: {T: uchar}}
    - {value: UNORM_INT16, with: {T: ushort}}
    - {value: SNORM_INT8, with: {T: char}}
    - {value: SNORM_INT16, with: {T: short}}
requires: {images: true}
source: image/row.cl
options: -DWRITE=write_imagef -DTEXEL=float4
global: 4
local: 1
goldens: $CHANNEL
args:
  texels: {buffer: float4, file: $CHANNEL.txt}
  picture: {image2d: $T, order: RGBA, channel: $CHANNEL, size: [4, 1]}
