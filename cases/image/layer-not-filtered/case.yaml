about: The linear filter neither blends layers nor wraps them.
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
options: -DKIND_$KIND
global: $COUNT
local: 1
goldens: $KIND
args:
  picture: $PICTURE
  how: {sampler: {normalized: true, addressing: REPEAT, filter: LINEAR}}
  coordinates: {buffer: float4, file: image/layer-not-filtered/$KIND.txt}
  # The specification sets no precision for filtering. All weights here are quarters, which
  # fixed-point hardware holds exactly, and a wrong weight or texel is off by 1/4 or more.
  texels: {buffer: float4, count: $COUNT, abs: 0.125}
