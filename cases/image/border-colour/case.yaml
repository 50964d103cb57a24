about: The border is transparent black for orders with alpha, and opaque black for the others.
reference: OpenCL C 3.0, Determining the Border Color or Value
tags: [image]
variants:
  ORDER:
    - {value: R, with: {ALPHA: 1}}
    - {value: A, with: {ALPHA: 0}}
    - {value: RG, with: {ALPHA: 1}}
    - {value: RA, with: {ALPHA: 0}}
    - {value: RGBA, with: {ALPHA: 0}}
    - {value: BGRA, with: {ALPHA: 0}}
    - {value: ARGB, with: {ALPHA: 0}}
    - {value: INTENSITY, with: {ALPHA: 0}}
    - {value: LUMINANCE, with: {ALPHA: 1}}
requires: {images: true}
source: image/sample.cl
options: -DKIND_2d
global: 2
local: 1
args:
  picture: {image2d: uchar, order: $ORDER, channel: UNORM_INT8, size: [2, 2], fill: 100}
  how: {sampler: {normalized: false, addressing: CLAMP, filter: NEAREST}}
  coordinates: {buffer: float4, values: [[-0.5, 0.5, 0, 0], [0.5, 2.5, 0, 0]]}
  texels: {buffer: float4, count: 2, expect: {fill: [0, 0, 0, $ALPHA]}}
