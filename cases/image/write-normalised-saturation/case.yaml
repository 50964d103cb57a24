about: >-
  write_imagef saturates to the range of a normalised channel and stores NaN as 0. The lowest two
  signed values both mean -1, so either is accepted.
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
global: 2
local: 1
goldens: $CHANNEL
args:
  texels: {buffer: float4, file: texels.txt}
  picture: {image2d: $T, order: RGBA, channel: $CHANNEL, size: [2, 1]}
