about: The border of an integer image has an alpha of 1 only where the order has no alpha.
reference: OpenCL C 3.0, Determining the Border Color or Value
tags: [image]
variants:
  ORDER:
    - {value: R, with: {ALPHA: 1}}
    - {value: A, with: {ALPHA: 0}}
    - {value: RG, with: {ALPHA: 1}}
    - {value: RGBA, with: {ALPHA: 0}}
requires: {images: true}
source: image/sample.cl
options: -DKIND_2d -DREAD=read_imageui -DTEXEL=uint4
global: 2
local: 1
args:
  picture: {image2d: uchar, order: $ORDER, channel: UNSIGNED_INT8, size: [2, 2], fill: 100}
  how: {sampler: {normalized: false, addressing: CLAMP, filter: NEAREST}}
  coordinates: {buffer: float4, values: [[-0.5, 0.5, 0, 0], [0.5, 2.5, 0, 0]]}
  texels: {buffer: uint4, count: 2, expect: {fill: [0, 0, 0, $ALPHA]}}
