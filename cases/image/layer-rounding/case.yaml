about: A float layer is rounded to the nearest integer, ties to even.
reference: OpenCL C 3.0, Selecting an Image From an Image Array
tags: [image]
variants:
  KIND:
    - value: 1d_array
      with:
        COUNT: 8
        PICTURE: {<<: &ramp {order: RGBA, channel: FLOAT, range: {start: 1}},
                  image1d_array: float, size: [8, 4]}
    - value: 2d_array
      with:
        COUNT: 8
        PICTURE: {<<: *ramp, image2d_array: float, size: [8, 2, 4]}
requires: {images: true}
source: image/sample.cl
options: -DKIND_$KIND
global: $COUNT
local: 1
goldens: $KIND
args:
  picture: $PICTURE
  how: {sampler: {normalized: false, addressing: CLAMP_TO_EDGE, filter: NEAREST}}
  coordinates: {buffer: float4, file: image/layer-rounding/$KIND.txt}
  texels: {buffer: float4, count: $COUNT}
