about: An integer layer outside an array is clamped to it.
reference: OpenCL C 3.0, Selecting an Image From an Image Array
tags: [image]
variants:
  KIND:
    - value: 1d_array
      with:
        COUNT: 6
        PICTURE: {<<: &ramp {order: RGBA, channel: FLOAT, range: {start: 1}},
                  image1d_array: float, size: [8, 3]}
    - value: 2d_array
      with:
        COUNT: 6
        PICTURE: {<<: *ramp, image2d_array: float, size: [8, 4, 3]}
requires: {images: true}
source: image/sample.cl
options: -DKIND_$KIND -DCOORD=int4
global: $COUNT
local: 1
goldens: $KIND
args:
  picture: $PICTURE
  how: {sampler: {normalized: false, addressing: CLAMP, filter: NEAREST}}
  coordinates: {buffer: int4, file: image/layer-integer-clamping/$KIND.txt}
  texels: {buffer: float4, count: $COUNT}
