about: Unnormalised coordinates are floored exactly, then clamped to the edge.
reference: OpenCL C 3.0, Addressing and Filter Modes
tags: [image]
variants:
  KIND:
    - value: 1d
      with:
        COUNT: 10
        PICTURE: {<<: &ramp {order: RGBA, channel: FLOAT, range: {start: 1}},
                  image1d: float, size: [8]}
    - value: 1d_array
      with:
        COUNT: 10
        PICTURE: {<<: *ramp, image1d_array: float, size: [8, 3]}
    - value: 2d
      with:
        COUNT: 30
        PICTURE: {<<: *ramp, image2d: float, size: [8, 4]}
    - value: 2d_array
      with:
        COUNT: 30
        PICTURE: {<<: *ramp, image2d_array: float, size: [8, 4, 3]}
    - value: 3d
      with:
        COUNT: 40
        PICTURE: {<<: *ramp, image3d: float, size: [8, 4, 2]}
requires: {images: true}
source: image/sample.cl
options: -DKIND_$KIND
global: $COUNT
local: 1
goldens: $KIND
args:
  picture: $PICTURE
  how: {sampler: {normalized: false, addressing: CLAMP_TO_EDGE, filter: NEAREST}}
  coordinates: {buffer: float4, file: image/edges/$KIND.txt}
  texels: {buffer: float4, count: $COUNT}
