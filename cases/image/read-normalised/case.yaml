about: Normalised channels convert to float within 1.5 ulp, and their ends and zero exactly.
reference: OpenCL C 3.0, Converting Normalized Integer Channel Data Types to Floating-point Values
tags: [image, smoke]
variants:
  CHANNEL:
    - {value: UNORM_INT8, with: {T: uchar}}
    - {value: UNORM_INT16, with: {T: ushort}}
    - {value: SNORM_INT8, with: {T: char}}
    - {value: SNORM_INT16, with: {T: short}}
requires: {images: true}
source: image/row.cl
options: -DREAD=read_imagef -DTEXEL=float4
global: 4
local: 1
goldens: $CHANNEL
args:
  picture: {image2d: $T, order: RGBA, channel: $CHANNEL, size: [4, 1], file: $CHANNEL.txt}
  texels: {buffer: float4, count: 4, ulp: 1.5}
