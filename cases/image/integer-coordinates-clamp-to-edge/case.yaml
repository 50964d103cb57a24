about: Integer coordinates outside the image give the edge texel, however far out.
reference: OpenCL C 3.0, Addressing and Filter Modes
tags: [image]
variants:
  KIND:
    - value: 2d
      with:
        COUNT: 24
        PICTURE: {<<: &ramp {order: RGBA, channel: FLOAT, range: {start: 1}},
                  image2d: float, size: [5, 3]}
    - value: 3d
      with:
        COUNT: 32
        PICTURE: {<<: *ramp, image3d: float, size: [5, 3, 2]}
requires: {images: true}
source: image/sample.cl
options: -DKIND_$KIND -DCOORD=int4
global: $COUNT
local: 1
goldens: $KIND
args:
  picture: $PICTURE
  how: {sampler: {normalized: false, addressing: CLAMP_TO_EDGE, filter: NEAREST}}
  coordinates: {buffer: int4, file: image/integers/$KIND.txt}
  texels: {buffer: float4, count: $COUNT}
